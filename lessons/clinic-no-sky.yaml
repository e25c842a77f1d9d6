zstep: 1
title: The sky is missing
summary: The mountains are there, but the sunset behind them is plain black.
chapter: The clinic
position: 400
minutes: 4

canvas: {width: 16, height: 12}
meshes:
  field: {vertices: [[0, 10, 0.3], [16, 10, 0.3], [16, 12, 0.3], [0, 12, 0.3]], triangles: [[0, 1, 2], [0, 2, 3]], color: "#1f5a3a"}
  hill:  {vertices: [[6, 11, 0.5], [12.5, 5.6, 0.5], [19, 11, 0.5]], color: "#4f9e68"}
  peak:  {vertices: [[-1.4, 11, 0.7], [5, 3.2, 0.7], [11.4, 11, 0.7]], color: "#4a4a78"}
  sky:
    vertices: [[0, 0, 1], [16, 0, 1], [16, 12, 1], [0, 12, 1]]
    triangles: [[0, 1, 2], [0, 2, 3]]
    colors: ["#d0608a", "#d0608a", "#fff080", "#fff080"]
frame:
  - clear: {color: black, depth: 1}
  - set: {depth-func: less}
  - draw: field
  - draw: hill
  - draw: peak
  - draw: sky

pages:
  - id: symptom
    say: |
      > “I draw my sunset last, as far away as it can go, so that it only fills the gaps. It covers the whole screen, and I know that the draw runs. Not one pixel of it shows.”

      Compare the picture marked *Should look like*.
    notes: Drawing the sky last is a good idea, since hidden sky need not be shaded. Only one detail is wrong.
    show: truth
    claim:
      - {wrong-pixels: {at-least: 100}}
      - {pixel: [8, 2], color: black, tests: 1, writes: 0}

  - id: mend
    say: There is more than one way to mend the scene.
    try: Click a black pixel and read the History tab, then mend the scene in the Edit tab.
    notes: Less-equal and equal both pass, as does drawing the sky first with its test off. Left last with its test off, it covers the land.
    select: [8, 2]
    show: [edit, history, truth]
    ask: Put the sunset behind the mountains.
    challenge:
      allow: [depth-func, depth-test, depth-write, order, clear-depth]
      solution:
        frame: &mended
          - clear: {color: black, depth: 1}
          - set: {depth-func: less}
          - draw: field
          - draw: hill
          - draw: peak
          - draw: {mesh: sky, set: {depth-func: less-equal}}
    hints:
      - The sky is rejected even where nothing has been drawn. Which two numbers does the test compare there?
      - The sky is at depth 1, and the clear wrote 1. Is 1 less than 1?
      - Give the sky a compare function that lets a tie pass, such as less-equal.
    because: The sky now gets into the empty pixels, and the land still wins its own.
    claim:
      - {at: {draw: sky, pixel: [8, 2]}, incoming: 1, stored: 1, stored-by: clear, outcome: depth-fail}
      - {scene: {frame: [{set: {depth-func: less}}, {draw: field}, {draw: hill}, {draw: peak}, {draw: {mesh: sky, set: {depth-func: equal}}}]}, owner: sky, wrong-pixels: 0}
      - {scene: {frame: [{draw: {mesh: sky, set: {depth-test: false}}}, {draw: field}, {draw: hill}, {draw: peak}]}, wrong-pixels: 0}
      - {scene: {frame: [{set: {depth-func: less}}, {draw: field}, {draw: hill}, {draw: peak}, {draw: {mesh: sky, set: {depth-test: false}}}]}, pixel: [8, 11], owner: sky}

  - id: cause
    say: |
      The sky lay at depth 1, the very value that the [clear](term:clear) leaves in an empty pixel. The [compare function](term:compare-function) was *less*, and 1 is not less than 1.

      **A sky on the far plane ties with the clear, so draw it with less-equal.**
    notes: Less is the default in OpenGL and Direct3D 11, and less-equal in Direct3D 9 and three.js, so this fault can appear in a port.
    scene: {frame: *mended}
    select: [8, 2]
    show: history
    claim:
      - {wrong-pixels: 0}
      - {at: {draw: sky, pixel: [8, 2]}, incoming: 1, stored: 1, outcome: pass}
