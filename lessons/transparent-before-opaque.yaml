zstep: 1
title: Transparent before opaque
summary: Why green glass can hide the red wall behind it, and the order that mends it.
chapter: Transparency
position: 130
minutes: 8
short-route: true
practice: [order, test, glass]

canvas: {width: 16, height: 12}
meshes:
  red:   {vertices: [[6, 1, 0.5], [15, 4, 0.5], [5, 11, 0.5]], color: [1, 0, 0]}
  green: {vertices: [[1, 2, 0.2], [12, 6, 0.2], [2, 11, 0.2]], color: [0, 1, 0, 0.5]}
frame:
  - clear: {color: black, depth: 1}
  - set: {blend: alpha}
  - draw: green
  - draw: red

pages:
  - id: missing-wall
    title: The missing wall
    say: |
      A pane of green glass stands in front of a red wall, which is [opaque](term:opaque): it lets no light through. You should see the wall through the glass.

      But where they overlap, the wall is gone. Compare the picture marked *Should look like*.
    notes: Ask the class what is wrong before you point at it. Few notice at first, because the picture looks tidy.
    show: truth
    claim:
      - {pixel: [7, 6], color: [0, 0.5, 0]}
      - {wrong-pixels: {at-least: 15}}

  - id: glass-first
    title: Blending
    say: |
      The glass is drawn first. Its [alpha](term:alpha) is 0.5, which means that it lets half of the light through.

      So each of its [fragments](term:fragment) is [blended](term:blending): half its own green, plus half of what the pixel already holds. Here that is the black background.
    at: {set: 1}
    depth-range: &range [0, 1]
    play: {to: {draw: green, pixel: [7, 6]}, speed: 8}
    claim: {at: {draw: green, pixel: [7, 6]}, outcome: pass, color: [0, 0.5, 0]}

  - id: glass-depth
    title: The depth of glass
    say: The glass lies at depth 0.2, and you can see through it. Does that change what the depth buffer keeps?
    notes: Many expect 1 (nothing written) or 0.6 (a blended depth). Depth is never blended.
    at: {draw: green, pixel: [8, 6]}
    depth-range: *range
    ask: What depth does pixel (8, 6) hold after this fragment?
    predict: depth
    hints: Blending is arithmetic on colours. The depth write is a separate switch, and it is on.
    because: The glass writes its depth, 0.2, just as a solid surface would.
    claim: {incoming: 0.2, stored: 1, depth: 0.2}

  - id: red-arrives
    title: The wall arrives
    say: |
      The green glass went first. It blended with the black background, and it also wrote its depth.

      Now the red wall arrives at the same pixel, from behind.
    at: {draw: red, pixel: [7, 6]}
    show: side
    overlay: outcomes
    depth-range: *range
    ask: What happens to red at (7, 6)?
    predict: outcome
    hints: The depth test compares two numbers. Is alpha one of them?
    because: The test knows nothing about alpha. It only compares depths, and the wall is farther.
    claim: {outcome: depth-fail, stored-by: green}

  - id: wall-first
    title: The other order
    say: |
      Try the other order. The wall is drawn first, so this time the glass finds red in the pixel, not black.

      The glass is nearer, so it passes. Then: new colour = glass × 0.5 + old colour × 0.5.
    scene:
      frame: &wall-first
        - clear: {color: black, depth: 1}
        - set: {blend: alpha}
        - draw: red
        - draw: green
    at: {draw: green, pixel: [7, 6]}
    depth-range: *range
    ask: The wall is (1, 0, 0) and the glass (0, 1, 0). How much red ends up in pixel (7, 6)?
    predict: red
    hints: The glass brings no red of its own, and keeps half of what was there.
    because: Half of the wall's red survives, so the pixel is (0.5, 0.5, 0).
    claim: {outcome: pass, color: [0.5, 0.5, 0]}

  - id: mend
    title: Your turn
    say: Here is the broken scene again.
    try: Drag a draw in the list to another place, and watch the picture.
    notes: Let someone try switching the glass's depth write off. The wall then covers the glass, which is wrong in a new way.
    select: [7, 6]
    ask: Make the wall show through the glass.
    challenge:
      allow: [order, depth-write]
      solution: {frame: *wall-first}
    hints:
      - Blending can only mix with what is already in the pixel.
      - The wall has to be in the render buffer before the glass arrives.
    because: With the wall drawn first, the glass has something to blend with.
    claim: {scene: {frame: [{set: {blend: alpha, depth-write: false}}, {draw: green}, {draw: red}]}, color: red}

  - id: remember
    title: To remember
    say: |
      The same two triangles, in the two orders. Only the overlap differs.

      **Draw everything [opaque](term:opaque) first: glass can only blend with what is already there.**
    scene: {frame: *wall-first}
    captions: [glass first, wall first]
    compare:
      frame:
        - clear: {color: black, depth: 1}
        - set: {blend: alpha}
        - draw: green
        - draw: red
    select: [7, 6]
    claim: {wrong-pixels: 0}

terms:
  - id: alpha
    term: Alpha
    meaning: A fourth number beside red, green and blue that says how solid a colour is, from 0 (invisible) to 1 (opaque).
  - id: blending
    term: Blending
    meaning: Mixing a fragment's colour with the colour that the pixel already holds, instead of replacing it.
  - id: opaque
    term: Opaque
    meaning: Letting no light through. An opaque surface replaces the colour of whatever lies behind it.
