zstep: 1
title: From corners to pixels
summary: How three corner depths give a depth for every pixel, and the trap that perspective sets.
chapter: Where depth comes from
position: 70
minutes: 10

canvas: {width: 16, height: 12}
meshes:
  ramp:
    vertices: [[2.5, 1.5, 0.1], [14.5, 1.5, 0.7], [2.5, 11.5, 0.3]]
    colors: ["#ffe08a", "#3d5fd0", "#f2809b"]
  # With the camera below, the wall runs from x = 1 on screen (distance 1) to x = 14 (distance 9).
  wall:
    vertices: [[-1.1666667, 0.95, -1], [-1.1666667, -0.95, -1], [9, -0.95, -9], [9, 0.95, -9]]
    triangles: &quad [[0, 1, 2], [0, 2, 3]]
    color: "#3d7fe0"
  post:
    vertices: [[-1, 2.5, -3], [-1, -2.5, -3], [0.5, -2.5, -3], [0.5, 2.5, -3]]
    triangles: *quad
    color: "#ffc94a"
frame:
  - clear: {color: &night "#141a2b", depth: 1}
  - draw: ramp

pages:
  - id: three-numbers
    say: |
      This triangle was given only three [depths](term:depth), one at each [vertex](term:vertex): 0.1 at the top left, 0.7 at the top right and 0.3 at the bottom.

      Yet every [pixel](term:pixel) has its own. Working out the values in between is called [interpolation](term:interpolation). The colours are made in the same way.
    notes: Ask for a pattern along a row of the depth buffer, then down a column.
    select: [2, 1]
    show: side
    claim:
      - {depth: 0.1}
      - {pixel: [13, 1], depth: 0.65}
      - {pixel: [2, 10], depth: 0.28}
      # Nudged so that the other two corners fall on pixel centres.
      - {scene: {frame: [{draw: {mesh: ramp, translate: [0.02, -0.005, 0]}}]}, at: {draw: ramp, pixel: [14, 1]}, incoming: 0.70}
      - {scene: {frame: [{draw: {mesh: ramp, translate: [-0.005, 0.02, 0]}}]}, at: {draw: ramp, pixel: [2, 11]}, incoming: 0.30}

  - id: along-a-row
    say: |
      A triangle is flat, so its depth changes by the same amount with every step along a row.

      The top edge goes from 0.1 at pixel (2, 1) to 0.7, twelve steps to the right.
    at: {draw: ramp, pixel: [8, 1]}
    show: side
    ask: What depth does the [fragment](term:fragment) at (8, 1) bring?
    predict: incoming
    hints: Six steps out of twelve is half way.
    because: Half way from 0.1 to 0.7 is 0.4. Each step adds 0.05.
    claim:
      - {incoming: 0.4}
      - {at: {draw: ramp, pixel: [3, 1]}, incoming: 0.15}
      - {at: {draw: ramp, pixel: [2, 1]}, incoming: 0.10}
      - {at: {draw: ramp, pixel: [13, 1]}, incoming: 0.65}

  - id: down-a-column
    say: |
      The same goes for columns. In this triangle a step right adds 0.05, and a step down adds 0.02.

      Pixel (2, 1), at the top left corner, gets 0.1.
    notes: Two slopes and one starting value describe the whole plane, so the next pixel costs one addition.
    at: {draw: ramp}
    ask: Fill in the depths of the marked pixels.
    grid: [2, 2, 3, 2]
    hints: The first is one step down from the corner. Work along its row, then go down again.
    because: One addition takes you from any pixel to the next, which makes depth very cheap to find.
    claim:
      - {pixel: [2, 2], depth: 0.12}
      - {pixel: [3, 2], depth: 0.17}
      - {pixel: [2, 3], depth: 0.14}
      - {pixel: [2, 1], depth: 0.10}

  - id: post-through-wall
    say: |
      Now add [perspective](term:perspective): far things look smaller. The blue wall runs from distance 1 on the left to 9 on the right.

      This software renderer stores distance, and steps it evenly across the screen, just as we did. The gold post stands behind the wall, yet it shows in front.
    notes: The Scene tab shows from outside that the post is behind the wall.
    scene: &broken
      canvas: &float {depth-format: d32f}
      camera: &eye {eye: [0, 0, 0], target: [0, 0, -1], fov-y: 90, near: 0.5, far: 10, depth: distance}
      frame:
        - clear: &far {color: *night, depth: 20}
        - draw: {mesh: wall, set: {interpolation: screen-linear}}
        - draw: post
    show: [scene, truth]
    claim:
      - {wrong-pixels: {at-least: 15}, pixel: [7, 5], owner: post}
      # The wall just fits between planes at 1 and 9.
      - {scene: {camera: {near: 0.99, far: 9.01}}, at: {draw: wall, triangle: 0}, fate: kept}
      - {scene: {camera: {far: 1.01}}, at: {draw: wall, triangle: 0}, fate: cut}
      - {scene: {camera: {near: 8.99}}, at: {draw: wall, triangle: 0}, fate: cut}

  - id: half-way
    say: |
      Pixel (7, 5) is half way across the wall on screen, so the program gives it distance 5, half way from 1 to 9. The post, at 3, beats that.
    notes: Think of a row of evenly spaced lamp posts. The far ones crowd together.
    scene: *broken
    at: {draw: post, pixel: [7, 5]}
    play: end
    select: [7, 5]
    ask: How far away is the wall really, at that pixel?
    choices:
      - text: Exactly 5
        because: That is the middle of the wall itself, which appears far over to the right.
      - text: More than 5
        because: That would need the far half of the wall to look bigger than the near half.
      - text: Less than 5
        right: true
        because: The near part looks big, so half of the picture shows only a short stretch of wall.
    hints: Which takes up more of the picture, the near half of the wall or the far half?
    because: It is only 1.8 away. Equal steps on screen are not equal steps along the wall.
    claim:
      - {stored: 5.0, incoming: 3, outcome: pass}
      - {at: {draw: wall, pixel: [7, 5]}, scene: {frame: [{clear: *far}, {draw: wall}]}, incoming: 1.8}
      - {scene: {camera: {near: 0.99, far: 9.01}}, at: {draw: wall, triangle: 0}, fate: kept}
      - {scene: {camera: {far: 1.01}}, at: {draw: wall, triangle: 0}, fate: cut}
      - {scene: {camera: {near: 8.99}}, at: {draw: wall, triangle: 0}, fate: cut}

  - id: reciprocal
    say: |
      It is **1 / distance** that changes evenly on screen. It runs from 1 to 1/9, so half way it is 5/9. Turn that back over, and the distance is 9/5 = 1.8.

      Here the wall is drawn that way. Read along row 5: the distances creep up at first, then race.
    notes: (1 + 1/9) / 2 = 5/9. This is called perspective-correct interpolation, and colours need it too.
    scene: &mended
      canvas: *float
      camera: *eye
      frame: [{clear: *far}, {draw: wall}, {draw: post}]
    select: [7, 5]
    show: side
    claim:
      - {depth: 1.8}
      - {scene: {camera: {near: 0.99, far: 9.01}}, at: {draw: wall, triangle: 0}, fate: kept}
      - {scene: {camera: {far: 1.01}}, at: {draw: wall, triangle: 0}, fate: cut}
      - {scene: {camera: {near: 8.99}}, at: {draw: wall, triangle: 0}, fate: cut}

  - id: mend
    say: Here is the broken scene again.
    try: Select each draw in the Edit tab to see its settings.
    notes: Drawing the post first does not help, since the wall's false distances still lose to it.
    scene: *broken
    select: [7, 5]
    show: truth
    ask: Put the post behind the wall.
    challenge:
      allow: [interpolation, order]
      solution: *mended
    hints:
      - The test is doing its job. It is being given the wrong distances for the wall.
      - Change the wall's interpolation, so that it allows for perspective.
    because: The wall's depths are now true, so it wins the test against the post behind it.
    claim:
      - {scene: {frame: [{clear: *far}, {draw: post}, {draw: {mesh: wall, set: {interpolation: screen-linear}}}]}, owner: post}

  - id: remember
    say: |
      The 0 to 1 depth that graphics APIs store, shown here, is built from 1 / distance. Along a row it goes up in equal steps again, so simple addition gets it right.

      **Under perspective, distance does not change evenly across the screen, but 1 / distance does.**
    notes: The price is that most of the 0 to 1 range is spent close to the eye. The z-fighting lesson takes this up.
    scene:
      camera: {<<: *eye, depth: standard}
      frame: [{clear: {color: *night, depth: 1}}, {draw: wall}, {draw: post}]
    select: [7, 5]
    claim: {wrong-pixels: 0, owner: wall}

terms:
  - id: interpolation
    term: Interpolation
    meaning: Working out a value inside a triangle, such as a depth or a colour, from the values at its corners.
  - id: perspective
    term: Perspective
    meaning: The way things look smaller the farther away they are. Sizes on screen are divided by distance.
