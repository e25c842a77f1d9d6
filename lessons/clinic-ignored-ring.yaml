zstep: 1
title: My always-on-top ring is drawn over
summary: A target ring should lie over everything, but the scenery covers it.
chapter: The clinic
position: 350
minutes: 4

canvas: {width: 16, height: 12}
meshes:
  ring:
    surface: {x: 7 + v * cos(u), y: 6 + v * sin(u), z: 0, u: [0, 6.2831853], v: [3.3, 4.45]}
    samples: [14, 2]
    color: "#ffd24a"
  grass: {vertices: [[0, 8, 0.8], [16, 8, 0.8], [16, 12, 0.8], [0, 12, 0.8]], triangles: [[0, 1, 2], [0, 2, 3]], color: "#1f5a3a"}
  crate: {vertices: [[5, 5, 0.6], [9, 5, 0.6], [9, 8, 0.6], [5, 8, 0.6]], triangles: [[0, 1, 2], [0, 2, 3]], color: "#e0603a"}
  tree:  {vertices: [[11.5, -0.6, 0.4], [15.8, 10, 0.4], [7.2, 10, 0.4]], color: "#4fae78"}
frame:
  - clear: {color: "#16223f", depth: 1}
  - draw: &ring {mesh: ring, overlay: true, set: {depth-test: false}}
  - draw: grass
  - draw: crate
  - draw: tree

pages:
  - id: symptom
    say: |
      > “The yellow ring marks the player's target, so it must always be on top. I put it at depth 0, the nearest there is. I even switched its [depth test](term:depth-test) off, to be safe. The tree and the grass still cover it.”
    notes: Ask the class to find the ring in the depth buffer. It is not there.
    show: truth
    claim:
      - {wrong-pixels: {at-least: 12}}
      - {at: {draw: ring, pixel: [10, 6]}, incoming: 0, outcome: pass}
      - {pixel: [10, 6], owner: tree}
      - {pixel: [5, 9], owner: grass}

  - id: mend
    say: There is more than one way to mend the scene.
    try: Click a pixel where the ring is missing and read the History tab, then mend the scene in the Edit tab.
    notes: Two mends pass, drawing the ring last and switching its test on. Switching only its depth write on does nothing while the test is off.
    select: [10, 6]
    show: [edit, history, truth]
    ask: Put the whole ring on top.
    challenge:
      allow: [order, depth-test, depth-func, depth-write]
      solution:
        frame: &mended
          - clear: {color: "#16223f", depth: 1}
          - draw: grass
          - draw: crate
          - draw: tree
          - draw: *ring
    hints:
      - The ring does colour the selected pixel. What depth does the tree find there afterwards?
      - The tree finds 1, as if the pixel were empty. Switching the test off also stops depth writes.
      - Draw the ring last. Or switch its test on, so that it writes its depth of 0.
    because: Either the ring now comes after all that overlaps it, or it leaves a depth that the scenery cannot beat.
    claim:
      - {at: {draw: tree, pixel: [10, 6]}, stored: 1, stored-by: clear, outcome: pass}
      - {at: {draw: ring, pixel: [10, 6]}, incoming: 0, owner: ring}
      - {scene: {frame: [{draw: {mesh: ring, overlay: true}}, {draw: grass}, {draw: crate}, {draw: tree}]}, wrong-pixels: 0}

  - id: cause
    say: |
      With its test off, the ring made no [depth writes](term:depth-write), so later draws took its pixels for empty. Draw it last, as here, or with the test on, the function *always* and the nearest depth.

      **Switching the test off beats what was drawn before, never what is drawn after.**
    notes: Direct3D 11, OpenGL and Vulkan all stop depth writes when the test is off. The function always passes everything and still writes.
    scene: {frame: *mended}
    select: [10, 6]
    show: history
    claim:
      - {wrong-pixels: 0}
      - scene:
          frame:
            - clear: {color: "#16223f", depth: 1}
            - draw: {mesh: ring, overlay: true, set: {depth-func: always}}
            - draw: grass
            - draw: crate
            - draw: tree
        wrong-pixels: 0
