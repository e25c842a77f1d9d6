zstep: 1
title: Three weights
summary: Three areas say how much of each corner is in a pixel, for its depth and its colour alike.
chapter: Where depth comes from
position: 76
minutes: 10

# Its area is 48. The floor has the same corners on screen, at the distances 3, 3 and 9.
canvas: {width: 16, height: 12}
meshes:
  flag:
    vertices: [[2.5, 9.5, 0.1], [14.5, 9.5, 0.9], [6.5, 1.5, 0.5]]
    colors: &primaries [[1, 0, 0], [0, 1, 0], [0, 0, 1]]
  floor:
    vertices: [[-2.75, -1.75, -3], [3.25, -1.75, -3], [-2.25, 6.75, -9]]
    colors: *primaries
frame:
  - clear: &night {color: "#141a2b", depth: 1}
  - draw: flag

pages:
  - id: three-colours
    title: Three colours in, thousands out
    say: |
      This triangle was given one red [corner](term:vertex), one green and one blue. Yet each [pixel](term:pixel) has a colour of its own, and a [depth](term:depth) of its own.

      One recipe makes both. It asks how much of each corner is in the pixel.
    notes: Ask where the mixture is grey. It is at the middle, where each corner counts a third.
    scene:
      canvas: {width: 320, height: 240}
      frame: [{clear: *night}, {draw: {mesh: flag, scale: [20, 20, 1]}}]
    claim: {fragments: {at-least: 19000}}

  - id: areas
    title: Three areas
    say: |
      Join a pixel's centre to the corners P, Q and R. That cuts the triangle in three.

      A corner's [weight](term:weight) is the area **opposite** it, as a part of the whole. The area opposite P is 24 out of 48, so P has the weight 0.5.
    try: Click other pixels. The nearer you come to a corner, the larger the area opposite it grows.
    notes: At a corner its weight is 1, and along the opposite edge it is 0. Outside the triangle, a weight turns negative.
    select: [6, 7]
    show: working
    line: weight
    claim:
      - {at: &first {draw: flag, pixel: [6, 7]}, corner: p, weight: 0.500}
      - {at: *first, corner: q, weight: 0.250}

  - id: weight
    title: A weight
    say: At (7, 5), the areas opposite P and Q are 12 each. The whole triangle is still 48.
    at: {draw: flag, pixel: [7, 5]}
    given: working
    line: weight
    corner: r
    ask: What is R's weight there?
    predict: weight
    hints: The area opposite R is what the other two leave of the 48.
    because: 24 out of 48 is 0.5. The three weights always add up to 1.
    claim:
      - {weight: 0.500}
      - {corner: p, weight: 0.250}
      - {corner: q, weight: 0.250}

  - id: depth
    title: The depth
    say: P is at depth 0.1, Q at 0.9 and R at 0.5. Each counts as much as its weight.
    notes: This is the number that the card has been showing as “incoming” all along.
    at: {draw: flag, pixel: [9, 7]}
    given: working
    line: depth
    ask: What depth does the [fragment](term:fragment) at (9, 7) bring?
    predict: incoming
    hints: Work out the three products, and add them.
    because: 0.025 + 0.45 + 0.125 is 0.6.
    claim: {incoming: 0.6}

  - id: colour
    title: The colour
    say: |
      The same weights mix the colours: red with red, green with green, and blue with blue. Only R has any blue.
    at: {draw: flag, pixel: [8, 5]}
    given: working
    line: mix
    ask: How much blue does pixel (8, 5) get, from 0 to 1?
    predict: blue
    hints: R's blue is 1. How much does R count here?
    because: R's weight is 0.5, so the pixel gets half of R's blue.
    claim: {corner: r, weight: 0.500, color: [0.167, 0.333, 0.5]}

  - id: share
    title: Dividing by w
    say: |
      This floor has the same corners on screen, but it is in [perspective](term:perspective), and its far part is squeezed. So each weight is divided by its corner's [w](term:w). Scaled to add up to 1, those are the [shares](term:share).

      R has the weight 0.5 and w = 9. P and Q have the other 0.5 between them, and w = 3.
    notes: 0.5 ÷ 9 against 0.5 ÷ 3 is 1 against 3. Half way up the screen is only a quarter of the way along the floor.
    scene: &floor
      camera: &eye {eye: [0, 0, 0], target: [0, 0, -1], fov-y: 90, near: 1, far: 12}
      frame: [{clear: *night}, {draw: floor}]
    at: {draw: floor, pixel: [6, 5]}
    given: working
    line: share
    corner: r
    ask: What is R's share?
    predict: share
    hints: R is three times as far, so the other two together count three times as much as it does.
    because: One part in four, 0.25. The pixel is half way to R on screen, but only a quarter of the way along the floor.
    claim:
      - {weight: 0.500, w: 9.0, share: 0.250, blue: 0.25}
      - {corner: p, w: 3.0}
      - {corner: q, w: 3.0}

  - id: mend
    title: Your turn
    say: Mixing what the corners carry is called interpolation. This program's is *screen-linear*. It uses the plain weights, and the far corner's blue reaches much too far down.
    try: Pick a row in the Edit tab to see its settings.
    scene:
      canvas: &large {width: 320, height: 240}
      camera: *eye
      frame: [{clear: *night}, {draw: {mesh: floor, set: {interpolation: screen-linear}}}]
    show: truth
    ask: Put the colours where they belong.
    challenge:
      allow: [interpolation, depth-test]
      solution: {frame: [{clear: *night}, {draw: floor}]}
    hints:
      - No pixel fails a test. The mixture itself is wrong.
      - Change the floor's interpolation, so that it allows for perspective.
    because: The colours are now mixed by the shares.
    claim: {wrong-pixels: {at-least: 15000}}

  - id: remember
    title: To remember
    say: |
      The depth needs no shares, since each corner's depth was already divided by w on its way to the screen.

      **Three areas give three weights, and the weights mix whatever the corners carry.**
    scene:
      <<: *floor
      canvas: *large
    compare:
      frame: [{clear: *night}, {draw: {mesh: floor, set: {interpolation: screen-linear}}}]
    captions: [colours by weight, colours by share]
    claim: {wrong-pixels: 0}

terms:
  - id: weight
    term: Weight (barycentric)
    meaning: How much of one corner is in a pixel, as measured on screen. It is the area opposite that corner, as a part of the whole triangle.
  - id: share
    term: Share
    meaning: How much of one corner is in a pixel, as measured on the surface itself. It is the corner's weight divided by its w, scaled so that the three add up to 1.
