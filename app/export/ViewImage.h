// One view as a picture.
#pragma once

#include "Export.h"
#include "Panes.h"

#include <QImage>

namespace zstep {

/// A size that suits the pane and the canvas.
QSize naturalSize(Pane pane, const Still &still);
/// Without a frame or a title. `scale` is the image's pixels for each of the drawing's.
QImage paneImage(Pane pane, const Still &still, const Theme &theme, double scale);
/// With them.
QImage panelImage(Pane pane, const Still &still, const Theme &theme);
/// As SVG if the name ends so, and otherwise as PNG.
void exportView(FileSet &files, const QString &path, Pane pane, const Still &still, const Theme &theme);

} // namespace zstep
