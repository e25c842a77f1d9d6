zstep: 1
title: Intersecting polygons
summary: Two triangles pass through each other. No order is right, but a test at each pixel is.
chapter: The test
position: 30
minutes: 12
short-route: true

# Depth changes only from column to column: in column x, gold is at 0.2 + 0.04x and blue at 0.8 - 0.04x.
canvas: {width: 16, height: 12}
meshes:
  # Their tips are darker, as a hint of distance.
  gold: {vertices: [[1, 1, 0.22], [16, 4, 0.82], [2, 12, 0.26]], colors: ["#ffd45e", "#d9952b", "#ffd45e"]}
  blue: {vertices: [[14, 0, 0.26], [0, 9, 0.82], [15, 11, 0.22]], colors: ["#4489ee", "#27509e", "#4489ee"]}
  # The cycle is drawn on a canvas of 320 by 240.
  cream: {vertices: [[30, 145, 0.2], [30, 210, 0.2], [312, 175, 0.9]], color: "#fbeec1"}
  coral: {vertices: [[205, 234, 0.2], [265, 204, 0.2], [128, 4, 0.9]], color: "#ee6c4d"}
  teal: {vertices: [[158, 14, 0.2], [212, 48, 0.2], [48, 236, 0.9]], color: "#1b7f8c"}
frame:
  - clear: &clear {color: "#141a2b", depth: 1}
  - draw: gold
  - draw: blue

pages:
  - id: crossing
    title: Crossing triangles
    say: |
      A polygon is a flat shape with straight sides. These two triangles pass through each other, like two cards slotted together. Each is near at its wide end and far at its tip.

      The [depth test](term:depth-test) is off and blue is drawn last, so blue takes the whole overlap. Compare the picture marked *Should look like*.
    try: Drag in the Scene tab to look round the triangles.
    notes: Cross your hands with the fingers interlaced, and ask which hand is in front. The Scene tab shows the triangles from outside.
    scene:
      canvas: &large {width: 320, height: 240}
      frame:
        - clear: *clear
        - set: {depth-test: false}
        - draw: &large-gold {mesh: gold, scale: [20, 20, 1]}
        - draw: &large-blue {mesh: blue, scale: [20, 20, 1]}
    show: [scene, truth]
    depth-range: &range [0, 1]
    claim:
      - {wrong-pixels: {at-least: 5000}}
      - {pixel: [130, 130], owner: blue}

  - id: swap
    title: The other order
    say: |
      Here they are with bigger pixels, and with gold drawn last. Gold is near on the left and far on the right. Blue is the opposite, and they cross in the middle.
    notes: Take a vote first on whether the swap has mended it. The fault has only changed sides.
    scene: &gold-last
      frame: [{clear: *clear}, {set: {depth-test: false}}, {draw: blue}, {draw: gold}]
    overlay: wrong
    depth-range: *range
    ask: Pick a [pixel](term:pixel) that has the wrong colour now.
    pick-one: wrong
    hints: Look where the two overlap. On which side is gold the farther one?
    because: Right of the middle, blue is nearer, but gold has painted over it.
    claim:
      - {wrong-pixels: {at-least: 12}}
      - {pixel: [9, 5], owner: gold}

  - id: side-view
    title: Seen from the side
    say: |
      The side view shows the [depths](term:depth) along row 5, nearest at the top. The triangles make an X. The line where they cross is the seam.

      Gold is nearer up to column 7, and blue from column 8. An order picks one winner for the whole overlap, so A (blue last) and B (gold last) are both wrong. We must decide pixel by pixel.
    notes: Trace the upper outline of the X with a finger. That is what the eye sees, and what the depth buffer will hold.
    scene: *gold-last
    captions: [blue last, gold last]
    compare:
      frame: [{clear: *clear}, {set: {depth-test: false}}, {draw: gold}, {draw: blue}]
    select: [7, 5]
    show: side
    depth-range: *range
    claim:
      - {at: {draw: gold, pixel: [7, 5]}, incoming: 0.48}
      - {at: {draw: blue, pixel: [7, 5]}, incoming: 0.52}
      - {at: {draw: gold, pixel: [8, 5]}, incoming: 0.52}
      - {at: {draw: blue, pixel: [8, 5]}, incoming: 0.48}

  - id: gold-first
    title: A slope of depths
    say: |
      Start again with the test on. Gold goes first, and all its [fragments](term:fragment), one for each pixel it covers, beat the cleared 1.

      The [depth buffer](term:depth-buffer) fills. The triangle slants, so each fragment has its own depth: 0.24 in column 1, and 0.04 more with each step right.
    notes: Read one row aloud with the class. The buffer records the slope, which a sort by centres throws away.
    at: {clear: 1}
    play: {to: {draw: gold}, speed: 12}
    select: [3, 3]
    show: side
    depth-range: *range
    claim:
      - {at: {draw: gold}, rejected: 0}
      - {at: {draw: gold}, pixel: [1, 3], depth: 0.24}
      - {at: {draw: gold}, pixel: [2, 3], depth: 0.28}

  - id: blue-behind
    title: Along row 5
    say: |
      Now blue is being drawn, and has reached row 5. We will follow it from left to right.

      A fragment passes if its depth is less than or equal to the stored one.
    try: After you answer, press **Pixel ›** once, and see the gap narrow.
    notes: Have the class read both numbers off the card. After the answer, press Pixel › once for column 7, where 0.52 still loses to 0.48.
    at: {draw: blue, pixel: [6, 5]}
    show: side
    overlay: outcomes
    depth-range: *range
    ask: At (6, 5), what happens to blue's fragment?
    predict: outcome
    hints: The card shows both depths. Smaller is nearer.
    because: Blue's 0.56 is behind gold's 0.44, so the pixel stays gold.
    claim:
      - {incoming: 0.56, stored: 0.44, outcome: depth-fail}
      - {at: {draw: blue, pixel: [7, 5]}, incoming: 0.52, stored: 0.48, outcome: depth-fail}

  - id: blue-in-front
    title: The next pixel
    say: |
      At (7, 5) blue lost again, but only just: 0.52 against 0.48.

      With each step right, blue comes 0.04 nearer and gold goes 0.04 farther. Here is the next pixel.
    notes: This is the moment of the lesson. Afterwards, step to the end of the row with Pixel ›, and have the class call each result first.
    at: {draw: blue, pixel: [8, 5]}
    show: [side, history]
    overlay: outcomes
    depth-range: *range
    ask: What depth does pixel (8, 5) hold after blue's fragment is tested?
    predict: depth
    hints: The card shows both depths. The nearer one stays.
    because: Blue's 0.48 beats gold's 0.52, so blue writes its colour and depth. The same triangle lost one pixel and won the next.
    claim:
      - {incoming: 0.48, stored: 0.52, outcome: pass, depth: 0.48}
      - {at: {draw: blue, pixel: [7, 5]}, incoming: 0.52, stored: 0.48, outcome: depth-fail}

  - id: whole-row
    title: A whole row
    say: |
      Now do the next row yourself. We have gone back to just before blue is drawn.

      In row 6, columns 5 to 10, blue brings 0.6, 0.56, 0.52, 0.48, 0.44 and 0.4.
    notes: Ask which step worked out where the triangles cross. None did; the seam falls out of the comparisons.
    at: {draw: blue}
    play: end
    select: [8, 6]
    show: side
    overlay: outcomes
    depth-range: *range
    ask: Fill in the depths that these pixels hold after blue is drawn.
    grid: [5, 6, 6, 1]
    hints: Compare each with gold's stored depth, and keep the smaller.
    because: Gold keeps the left three and blue takes the right three. Nothing worked out where they cross, yet the seam is in the right place.
    claim:
      - {at: {draw: blue, pixel: [5, 6]}, incoming: 0.6, outcome: depth-fail}
      - {at: {draw: blue, pixel: [6, 6]}, incoming: 0.56, outcome: depth-fail}
      - {at: {draw: blue, pixel: [7, 6]}, incoming: 0.52, outcome: depth-fail}
      - {at: {draw: blue, pixel: [8, 6]}, incoming: 0.48, outcome: pass}
      - {at: {draw: blue, pixel: [9, 6]}, incoming: 0.44, outcome: pass}
      - {at: {draw: blue, pixel: [10, 6]}, incoming: 0.4, outcome: pass}
      - {wrong-pixels: 0}

  - id: cycle
    title: A cycle
    say: |
      These three do not pass through each other at all. The cream one, along the bottom, lies over teal on the left. Teal lies over coral at the top, and coral over cream on the right.
    notes: Three pencils on a desk make the same ring. Let the class propose orders, and find the wrong corner in each.
    scene: &cycle
      canvas: *large
      frame: [{clear: *clear}, {draw: cream}, {draw: coral}, {draw: teal}]
    show: scene
    depth-range: *range
    ask: With the test off, which must be drawn first to get this picture?
    choices:
      - text: Cream
        because: Then teal would paint over it on the left, where cream is nearer.
      - text: Teal
        because: Then coral would paint over it at the top, where teal is nearer.
      - text: Coral
        because: Then cream would paint over it on the right, where coral is nearer.
      - text: None will do
        right: true
        because: Each lies over one of the others, so none can go first.
    hints: The first one drawn ends up under both of the others.
    because: The three form a cycle, so all six orders are wrong somewhere.
    claim:
      - {wrong-pixels: 0}
      - {pixel: [90, 178], owner: cream, tests: 2}
      - {pixel: [160, 55], owner: teal, tests: 2}
      - {pixel: [220, 176], owner: coral, tests: 2}
      - {scene: {frame: [&off {set: {depth-test: false}}, {draw: cream}, {draw: coral}, {draw: teal}]}, wrong-pixels: {at-least: 400}}
      - {scene: {frame: [*off, {draw: cream}, {draw: teal}, {draw: coral}]}, wrong-pixels: {at-least: 400}}
      - {scene: {frame: [*off, {draw: coral}, {draw: cream}, {draw: teal}]}, wrong-pixels: {at-least: 400}}
      - {scene: {frame: [*off, {draw: coral}, {draw: teal}, {draw: cream}]}, wrong-pixels: {at-least: 400}}
      - {scene: {frame: [*off, {draw: teal}, {draw: cream}, {draw: coral}]}, wrong-pixels: {at-least: 400}}
      - {scene: {frame: [*off, {draw: teal}, {draw: coral}, {draw: cream}]}, wrong-pixels: {at-least: 400}}

  - id: mend
    title: Your turn
    say: Here are the three with the test off.
    try: Try a few orders in the Edit tab, and watch the fault move from corner to corner. Then mend it.
    notes: A draw with the test off writes no depth either, so switching it on for just one draw changes nothing.
    scene:
      canvas: *large
      frame: [{clear: *clear}, *off, {draw: cream}, {draw: coral}, {draw: teal}]
    show: truth
    overlay: wrong
    depth-range: *range
    ask: Make all three corners right at once.
    challenge:
      allow: [order, sort, depth-test]
      solution: *cycle
    hints:
      - No order works, so no sort can find one.
      - Switch the depth test on for each draw. With it off, a draw neither checks depths nor stores them.
    because: Each pixel now finds its own nearest triangle, so the cycle does not matter.
    claim: {wrong-pixels: {at-least: 400}}

  - id: remember
    title: To remember
    say: |
      The crossing triangles again, with the test on, drawn blue first (A) and gold first (B). Both are right.

      **"Which is in front?" may have no answer for whole shapes, so the z-buffer asks it at every pixel.**
    try: Click either side of the seam to compare the histories.
    notes: Click a pixel on each side of the seam, and read its history.
    scene:
      canvas: *large
      frame: [{clear: *clear}, {draw: *large-gold}, {draw: *large-blue}]
    captions: [blue first, gold first]
    compare: &swapped
      frame: [{clear: *clear}, {draw: *large-blue}, {draw: *large-gold}]
    select: [170, 110]
    show: history
    depth-range: *range
    claim:
      - {wrong-pixels: 0}
      - {scene: *swapped, wrong-pixels: 0}
