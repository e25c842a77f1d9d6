zstep: 1
title: Depth conventions
summary: Three ways to number depth, and why the clear value and the function must agree.
chapter: The test
position: 50
minutes: 7
practice: [order, test, less, greater]

# The view is orthographic and 1000 deep, so distances 200, 500 and 800 are stored as 0.2, 0.5 and 0.8.
canvas: {width: 16, height: 12, depth-format: d32f}
camera: {eye: [0, 0, 0], target: [0, 0, -1], ortho-height: 12, near: 0, far: 1000}
meshes:
  gold: {vertices: [[-7, 5, -200], [2, -0.6, -200], [-6, -5, -200]], color: "#ffc94a"}
  pink:
    vertices: [[-4, 1, -500], [7, 1, -500], [7, -3, -500], [-4, -3, -500]]
    triangles: [[0, 1, 2], [0, 2, 3]]
    color: "#f2809b"
  blue: {vertices: [[-5, 4, -800], [6.6, 5.4, -800], [2.2, -6, -800]], color: "#2f68c4"}
frame:
  - clear: {color: &night "#141a2b", depth: 1}
  - set: {depth-func: less}
  - draw: pink
  - draw: gold
  - draw: blue

pages:
  - id: nothing
    say: |
      This program draws three shapes, clears its [depth buffer](term:depth-buffer) to 1 and uses the [function](term:compare-function) less. That all sounds right, yet the picture is empty.

      Look at the incoming [depth](term:depth) on the card. Not every program numbers depth from 0 to 1.
    notes: This happens when code from two tutorials is joined. Each half is right on its own.
    scene:
      camera: {depth: distance}
    at: {draw: blue, pixel: [7, 6]}
    show: truth
    claim:
      - {incoming: 800, stored: 1, outcome: depth-fail}
      - {at: end, passed: 0, wrong-pixels: {at-least: 80}}

  - id: zero-to-one
    say: |
      A [depth convention](term:depth-convention) says which numbers mean near and far. You know the first: 0 is nearest and 1 is farthest.

      The gold triangle is at 0.2, the pink bar at 0.5 and the blue triangle at 0.8. We [clear](term:clear) to 1, and the smaller number wins.
    notes: The view has no perspective, so here the stored depth is simply the distance divided by 1000.
    at: {set: 1}
    play: end
    select: [7, 6]
    show: history
    depth-range: [0, 1]
    claim:
      - {at: {draw: gold, pixel: [7, 6]}, incoming: 0.2}
      - {at: {draw: pink, pixel: [7, 6]}, incoming: 0.5}
      - {at: {draw: blue, pixel: [7, 6]}, incoming: 0.8}
      - {wrong-pixels: 0}
      - {at: {clear: 1}, depth: 1}

  - id: distance
    say: |
      The program with the empty picture uses a second convention: it stores plain distances. The shapes are 200, 500 and 800 units away. Smaller still wins.
    scene:
      camera: {depth: distance}
    at: {draw: pink, pixel: [7, 6]}
    ask: Which clear value lets all three be drawn?
    choices:
      - text: "0"
        because: No distance is less than 0, so everything is rejected.
      - text: "25000"
        right: true
        because: All three distances are less than 25000.
      - text: "500"
        because: That acts like an invisible wall 500 away. Only gold is in front of it.
    hints: The first thing drawn at a pixel has to beat the clear value.
    because: The clear value stands for "nothing yet", so it must be farther than anything you draw.
    claim:
      - {incoming: 500, outcome: depth-fail}
      - {at: {draw: gold, pixel: [7, 6]}, incoming: 200}
      - {at: {draw: blue, pixel: [7, 6]}, incoming: 800}

  - id: distance-mended
    say: |
      Cleared to 25000, the picture is back. Every number in the depth buffer has changed, but their order has not, and the test only cares about order.

      There is nothing special about 25000. Any number beyond the farthest shape would do. But this is for software renderers: graphics APIs normally keep depth between 0 and 1.
    scene: &distance
      camera: {depth: distance}
      frame:
        - clear: {color: *night, depth: 25000}
        - set: {depth-func: less}
        - draw: pink
        - draw: gold
        - draw: blue
    select: [7, 6]
    show: history
    claim:
      - {wrong-pixels: 0, depth: 200}
      - {at: {clear: 1}, depth: 25000}

  - id: negative-z
    say: |
      A third convention stores the z coordinate. The eye looks along −z, so the shapes are at −200, −500 and −800.

      This program clears to −10000 and uses **greater**: is incoming > stored?
    notes: Draw a number line. Comparing negative numbers trips more people than the graphics does.
    scene: &view-z
      camera: {depth: view-z}
      frame:
        - clear: {color: *night, depth: -10000}
        - set: {depth-func: greater}
        - draw: pink
        - draw: gold
        - draw: blue
    at: {draw: gold, pixel: [4, 5]}
    show: history
    ask: At (4, 5), what happens to gold's [fragment](term:fragment)?
    predict: outcome
    hints: Of two negative numbers, the one closer to zero is greater.
    because: −200 is greater than −500, so gold passes. Here, greater means nearer.
    claim:
      - {incoming: -200, stored: -500, outcome: pass}
      - {at: {draw: blue, pixel: [7, 6]}, incoming: -800}
      - {wrong-pixels: 0}
      - {at: {clear: 1}, pixel: [4, 5], depth: -10000}

  - id: mend
    say: This program stores negative z too, but has kept the clear value and the function from the 0 to 1 convention. The farthest shape is on top.
    try: Select a command in the Edit tab to change it.
    notes: Changing only the function gives an empty picture, and so does changing only the clear value to −10000. Let the class try both.
    scene:
      camera: {depth: view-z}
    select: [7, 6]
    show: truth
    ask: Put the three shapes back in their proper places.
    challenge:
      allow: [clear-depth, depth-func, depth-write]
      solution: *view-z
    hints:
      - Nearer is greater here, so every draw needs a function that lets greater win.
      - If everything vanishes, look at the clear. Its depth must be below −800.
    because: Greater wins, and the clear value keeps no shape out. The two only work as a pair.
    claim:
      - {owner: blue, wrong-pixels: {at-least: 25}}
      - {at: {draw: blue, pixel: [7, 6]}, incoming: -800}
      - {scene: {frame: [{clear: {depth: 1}}, {set: {depth-func: greater}}, {draw: pink}, {draw: gold}, {draw: blue}]}, passed: 0}
      - {scene: {frame: [{clear: {depth: -10000}}, {set: {depth-func: less}}, {draw: pink}, {draw: gold}, {draw: blue}]}, passed: 0}

  - id: remember
    say: |
      A and B are software renderers. A stores distances and clears to 25000. B stores negative z and clears to −10000. Their histories hold different numbers, but the picture is the same.

      **Choose the function that lets nearer win, and clear to a value that loses to everything.**
    scene: *view-z
    captions: [stores distance, stores negative z]
    compare: *distance
    select: [7, 6]
    claim:
      - {wrong-pixels: 0, depth: -200}
      - {scene: *distance, wrong-pixels: 0, depth: 200}
      - {at: {clear: 1}, depth: -10000}
      - {scene: *distance, at: {clear: 1}, depth: 25000}

terms:
  - id: depth-convention
    term: Depth convention
    meaning: A program's choice of which numbers mean near and far. The clear value and the compare function must both suit it.
