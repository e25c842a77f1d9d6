<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.zstep.zstep</id>
  <name>zstep</name>
  <summary>Step through a z-buffer, one pixel at a time</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Learn how a depth buffer hides surfaces by stepping a real rasterizer forwards and back. Linked views show the
      render buffer, a depth heatmap and the test being made, and a click on any pixel tells why it has its colour.
    </p>
    <p>There is a course in six languages, a presenter mode, and handouts for browsers and for paper.</p>
  </description>
  <launchable type="desktop-id">org.zstep.zstep.desktop</launchable>
  <provides><binary>zstep</binary></provides>
  <content_rating type="oars-1.1"/>
  <releases><release version="0.1.0" date="2027-01-04"/></releases>
</component>
