zstep: 1
title: Smoke shows through walls
summary: A fire burns behind a wall, but its smoke is painted over the bricks.
chapter: The clinic
position: 420
minutes: 4

canvas: {width: 16, height: 12}
meshes:
  ground: {vertices: [[0, 9, 0.9], [16, 9, 0.9], [16, 12, 0.9], [0, 12, 0.9]], triangles: [[0, 1, 2], [0, 2, 3]], color: "#1f5a3a"}
  wall:   {vertices: [[1, 5, 0.4], [13, 5, 0.4], [13, 10, 0.4], [1, 10, 0.4]], triangles: [[0, 1, 2], [0, 2, 3]], color: "#a8402a"}
  # Its tip reaches through the wall, which is why it has a depth clear of its own.
  sword:  {vertices: [[8.6, 4.7, 0.6], [15.6, 12, 0.1], [12.2, 12.4, 0.1]], color: "#ffd24a"}
  smoke:
    vertices: [[4.5, 10.4, 0.7], [1.6, 3.2, 0.7], [3.6, 0.7, 0.7], [7.2, 0.8, 0.7], [8.6, 3.1, 0.7]]
    triangles: [[0, 1, 2], [0, 2, 3], [0, 3, 4]]
    color: [0.9, 0.92, 0.95, 0.6]
frame:
  - clear: {color: "#16223f", depth: 1}
  - draw: ground
  - draw: wall
  - clear: {depth: 1}
  - draw: &sword {mesh: sword, overlay: true}
  - draw: &smoke {mesh: smoke, set: {blend: alpha, depth-write: false}}

pages:
  - id: symptom
    say: |
      > “There is a fire behind the red wall, so its smoke should only show above the top. But I can see it right through the bricks. Its [depth test](term:depth-test) is on. It was fine until I gave the player a golden sword.”
    notes: Ask the class to find the wall in the depth buffer. Only the sword is left there.
    show: truth
    claim:
      - {wrong-pixels: {at-least: 10}}
      - {pixel: [4, 6], owner: smoke}

  - id: mend
    say: The sword is long enough to poke into the wall, but must still show whole.
    try: Click the smoke on the wall and read the History tab, then mend the commands in the Edit tab.
    notes: Dropping the second depth clear hides the smoke, but buries the sword's tip in the wall.
    select: [4, 6]
    show: [edit, history, side, truth]
    ask: Hide the smoke behind the wall, and keep all of the sword.
    challenge:
      allow: [order, clear-depth, depth-func, depth-write]
      solution:
        frame: &mended
          - clear: {color: "#16223f", depth: 1}
          - draw: ground
          - draw: wall
          - draw: *smoke
          - clear: {depth: 1}
          - draw: *sword
    hints:
      - The wall wrote 0.4 at the selected pixel. What depth does the smoke find there?
      - A second clear wipes the depths, so that no wall can hide the sword. After it, no wall can hide anything.
      - Draw the smoke just after the wall, before the second clear.
    because: Either the smoke is now tested while the wall's depth is still there, or the wall is painted over it.
    claim:
      - {at: {draw: wall}, depth: 0.4}
      - {at: {draw: smoke, pixel: [4, 6]}, stored: 1, stored-by: clear, outcome: pass}
      - scene: {frame: [{clear: {color: "#16223f", depth: 1}}, {draw: ground}, {draw: wall}, {draw: *sword}, {draw: *smoke}]}
        pixel: [9, 6]
        owner: wall

  - id: cause
    say: |
      The second [clear](term:clear) kept the sword out of the wall by wiping the [depth buffer](term:depth-buffer). The smoke came later, and found no wall to hide behind.

      **A depth clear forgets the whole world, so finish the world, smoke and all, before you clear.**
    notes: The usual order is the opaque world, the transparent world, a depth clear, and then whatever the player holds.
    scene: {frame: *mended}
    select: [4, 6]
    show: history
    claim:
      - {wrong-pixels: 0}
      - {at: {draw: smoke, pixel: [4, 6]}, outcome: depth-fail, stored-by: wall}
