zstep: 1
title: Z-fighting
summary: Two surfaces, one stored depth. Where the stripes come from, and three cures.
chapter: Precision and cost
position: 160
minutes: 14

canvas: {width: 480, height: 360, depth-format: d24}
camera: {eye: [60, 0, 80], fov-y: 40, near: 0.0001, far: 1000}
meshes:
  ground: {vertices: [[-400, -28, -400], [400, -28, -400], [400, -28, 400], [-400, -28, 400]], triangles: &quad [[0, 1, 2], [0, 2, 3]], color: "#7fa86b"}
  legs:
    vertices: [[-27, -27, 0], [-23, -27, 0], [-23, -18, 0], [-27, -18, 0], [23, -27, 0], [27, -27, 0], [27, -18, 0], [23, -18, 0]]
    triangles: [[0, 1, 2], [0, 2, 3], [4, 5, 6], [4, 6, 7]]
    color: "#4a3b32"
  board: {vertices: [[-40, -18, 0], [40, -18, 0], [40, 24, 0], [-40, 24, 0]], triangles: *quad, color: "#22346b"}
  letter:
    vertices: [[-28, 19, 0], [28, 19, 0], [28, 11, 0], [10, 11, 0], [-28, 11, 0],
               [-28, -13, 0], [28, -13, 0], [28, -5, 0], [-10, -5, 0], [-28, -5, 0]]
    triangles: [[0, 1, 2], [0, 2, 3], [0, 3, 4], [3, 2, 8], [3, 8, 9], [5, 6, 7], [5, 7, 8], [5, 8, 9]]
    color: "#ffc93c"
frame:
  - clear: &sky {color: "#b5dcf7", depth: 1}
  - draw: ground
  - draw: legs
  - draw: {mesh: letter, translate: [0, 0, 2]}
  - draw: board

pages:
  - id: stripes
    title: Stripes
    say: |
      A yellow letter stands 2 metres in front of a huge dark board, 100 metres away. The [depth test](term:depth-test) is on, yet the board cuts through the letter in stripes.

      This is [z-fighting](term:z-fighting): the two are too close for the [depth buffer](term:depth-buffer) to tell apart.
    notes: Most students have seen this in a game. Ask where, and whether it was near or far away.
    show: truth
    claim:
      - {wrong-pixels: {at-least: 5000}}
      - {at: {draw: board, pixel: [240, 180]}, distance: 100}
      # Seen head-on from 100 metres, the letter is at 98.
      - {scene: &head-on {camera: {eye: [0, 0, 100]}}, at: {draw: letter}, distance: 98.0}
      - {scene: *head-on, at: {draw: board}, distance: 100.0}

  - id: rounding
    title: Rounding
    say: |
      A [depth format](term:depth-format) says how depth is stored. With 4 bits, it is a whole number of steps from 0 to 15: multiply by 15, then round.

      The yellow sign, at depth 0.4, stored step 6.
    notes: Four bits make the rounding visible. Real buffers round in just the same way, with more steps.
    scene: &flat
      canvas: &tiny {width: 16, height: 12, depth-format: d4}
      camera: none
      meshes:
        sign: {vertices: [[1, 1, 0.4], [11, 1, 0.4], [11, 8, 0.4], [1, 8, 0.4]], triangles: *quad, color: "#ffc93c"}
        wall: {vertices: [[5, 4, 0.42], [15, 4, 0.42], [15, 11, 0.42], [5, 11, 0.42]], triangles: *quad, color: "#22346b"}
      frame: &two
        - clear: *sky
        - draw: sign
        - draw: wall
    at: {draw: wall, pixel: [6, 4]}
    select: [6, 4]
    play: end
    ask: The wall behind it is at 0.42. Which step does the wall get?
    predict: incoming-steps
    hints: 0.42 × 15 is 6.3.
    because: Step 6 again, which reads back as 0.4. Equal depths pass the test, so the wall covers the sign.
    claim:
      - {stored-steps: 6, incoming-steps: 6, incoming: 0.400, outcome: pass}
      - {scene: {canvas: {depth-format: d24}}, stored: 0.400, incoming: 0.420}

  - id: slanted
    title: Two staircases
    say: |
      Now slant the sign and the wall, keeping the wall 0.03 behind. In some columns they round to the same step, and in others they do not.

      At the marked pixel, the sign is at step 6.8 before rounding, and the wall at 7.3.
    notes: Step along the row. The stripes are the two staircases meeting and parting.
    scene:
      canvas: *tiny
      camera: none
      meshes: &slanted
        sign: {vertices: [[2, 3, 0.3133], [14, 3, 0.5133], [14, 9, 0.5133], [2, 9, 0.3133]], triangles: *quad, color: "#ffc93c"}
        wall: {vertices: [[0, 1, 0.31], [16, 1, 0.5767], [16, 11, 0.5767], [0, 11, 0.31]], triangles: *quad, color: "#22346b"}
      frame: *two
    at: {draw: wall}
    select: [10, 5]
    show: side
    ask: The sign has been drawn, and the outlined wall is next. Whose colour does pixel (10, 5) end with?
    predict: owner
    hints: Round both to the nearest whole step. Equal depths pass the test.
    because: Both round to 7, so the wall wins. In the next column they round to 7 and 8, and the sign survives, which makes stripes.
    claim:
      - {owner: wall, wrong-pixels: {at-least: 24}}
      - {at: {draw: wall, pixel: [10, 5]}, stored-steps: 7, incoming-steps: 7}
      - {at: {draw: wall, pixel: [11, 5]}, stored-steps: 7, incoming-steps: 8, outcome: depth-fail}
      - {scene: {canvas: {depth-format: d24}}, at: {draw: wall, pixel: [10, 5]}, stored: 0.455, incoming: 0.485}

  - id: more-bits
    title: More bits
    say: |
      The first cure is more bits. Each extra bit halves the size of a step. A has 4 bits and B has 8, which is enough here.

      Real buffers usually have 24 bits: over 16 million steps. But so did the striped letter. Where did all its steps go?
    notes: In zstep, a gap of more than one step is enough. A graphics card's float arithmetic adds an error of a few 24-bit steps, so leave a wide margin.
    scene:
      canvas: {width: 16, height: 12, depth-format: d8}
      camera: none
      meshes: *slanted
      frame: *two
    captions: [4 bits, 8 bits]
    compare: &coarse {canvas: {depth-format: d4}}
    select: [10, 5]
    show: side
    claim:
      - {wrong-pixels: 0}
      - {at: {draw: wall, pixel: [10, 5]}, incoming-steps: 124}
      - {scene: *coarse, at: {draw: wall, pixel: [10, 5]}, incoming-steps: 7}

  - id: camera
    title: Near and far
    say: |
      So far we chose each depth ourselves. In a 3D scene a camera works it out from the distance.

      A camera draws only what lies between two distances: its [near plane](term:near-plane), which gets depth 0, and its [far plane](term:far-plane), which gets 1. Here they are at 1 and 20 metres. The red tag is 2 metres away, and the sign 10.
    try: Drag in the Scene tab to look round.
    scene:
      canvas: &coarse-grid {width: 16, height: 12}
      camera: {eye: [0, 0, 10], near: 1, far: 20}
      meshes: &two-signs
        tag: {vertices: [[0.3, -0.5, 8], [0.85, -0.5, 8], [0.85, -0.1, 8], [0.3, -0.1, 8]], triangles: *quad, color: "#e0563c"}
        sign: {vertices: [[-4, -2, 0], [1, -2, 0], [1, 2, 0], [-4, 2, 0]], triangles: [[3, 1, 2], [3, 0, 1]], color: "#ffc93c"}
      frame: &tag-and-sign
        - clear: {color: "#22346b", depth: 1}
        - draw: tag
        - draw: sign
    show: scene
    depth-range: [0, 1]
    claim:
      - {at: {draw: tag}, distance: 2.0}
      - {at: {draw: sign}, distance: 10.0}

  - id: uneven
    title: Uneven steps
    say: |
      Depth does not grow evenly with distance. With the far plane a long way off, at 1000:

      **depth ≈ 1 − near ÷ distance**

      Near is 1, so the tag, at 2 metres, gets 1 − 1 ÷ 2 = 0.5. Half of all the steps are gone already.
    notes: Half of all the steps lie between near and twice near, whatever near is.
    scene:
      canvas: *coarse-grid
      camera: {eye: [0, 0, 10], near: 1}
      meshes: *two-signs
      frame: *tag-and-sign
    at: {draw: sign, pixel: [2, 3]}
    select: [2, 3]
    play: end
    given: scene
    show: [precision, working]
    depth-range: [0, 1]
    ask: What depth does the sign get, 10 metres away?
    predict: incoming
    hints: Work out 1 ÷ 10, and take it from 1.
    because: 1 − 1 ÷ 10 is 0.9. Nine tenths of the steps are used up by then, and the other 990 metres share the rest.
    claim:
      - {distance: 10, incoming: 0.90}
      - {at: {draw: tag}, distance: 2.0, incoming: 0.50}
      # The probe is cut only if a clip plane lies at the distance given by its scale.
      - {scene: {camera: &origin {eye: [0, 0, 0], target: [0, 0, -1]}, meshes: &probe {probe: {vertices: [[0, 0, -0.995], [0.1, 0, -1.005], [0, 0.1, -1.005]]}}, frame: [{draw: {mesh: probe, scale: 1}}]}, at: {draw: probe, triangle: 0}, fate: cut}
      - {scene: {camera: *origin, meshes: *probe, frame: [{draw: {mesh: probe, scale: 1000}}]}, at: {draw: probe, triangle: 0}, fate: cut}

  - id: planes
    title: Move the planes
    say: |
      Back to the letter. Near is 0.0001 and far is 1000, so at the board one step spans almost 6 metres. The gap is only 2.
    try: The two planes are in the Edit tab, under **Scene settings**. The Numbers tab measures the step at the marked pixel.
    notes: Let them try far first. Bringing it in to 500 leaves the step at 5.95; near at 0.1 makes it 0.006.
    select: [240, 180]
    show: [precision, truth]
    ask: Move the near and far planes until the stripes go.
    challenge:
      allow: [near, far]
      slack: 20
      solution: {camera: {near: 0.1}}
    hints:
      - Try each plane in turn. Which one appears in 1 − near ÷ distance?
      - Almost every step is spent just in front of the eye, where there is nothing to draw. Push near out.
    because: That is the second cure. Near at 0.1 shrinks the step to 6 millimetres, while halving far changes almost nothing.
    claim:
      - {at: &centre {draw: board, pixel: [240, 180]}, depth-step: 5.95}
      - {at: *centre, scene: {camera: {far: 500}}, depth-step: 5.95}
      - {at: *centre, scene: {camera: {near: 0.1}}, depth-step: 0.006}
      - {scene: {camera: *origin, meshes: *probe, frame: [{draw: {mesh: probe, scale: 0.0001}}]}, at: {draw: probe, triangle: 0}, fate: cut}
      - {scene: {camera: *origin, meshes: *probe, frame: [{draw: {mesh: probe, scale: 1000}}]}, at: {draw: probe, triangle: 0}, fate: cut}
      - {scene: *head-on, at: {draw: letter}, distance: 98.0}
      - {scene: *head-on, at: {draw: board}, distance: 100.0}

  - id: no-gap
    title: No gap at all
    say: |
      Paint the letter flat on the board, and no step is small enough. Tiny rounding errors pick the winner.

      The third cure is [depth bias](term:depth-bias): it adds a *constant* number of steps to a draw's depths, plus a multiple of their *slope*, the change per pixel.
    try: Select “draw letter” in the Edit tab to find its Depth bias boxes.
    notes: The slope term grows as a surface turns edge-on, just as the errors do. Too much bias pulls the letter through the pole.
    scene:
      camera: {near: 1}
      meshes:
        pole: {shape: cube, color: "#b8402e"}
      frame:
        - clear: *sky
        - draw: ground
        - draw: legs
        - draw: board
        - draw: &pole {mesh: pole, scale: [1, 27, 1], translate: [14, 0, 8]}
        - draw: letter
    show: truth
    ask: Make the letter whole, and keep it behind the pole.
    challenge:
      allow: [depth-bias, depth-func]
      slack: 20
      solution:
        frame:
          - clear: *sky
          - draw: ground
          - draw: legs
          - draw: board
          - draw: *pole
          - draw: {mesh: letter, set: {depth-bias: {constant: -1, slope: -1}}}
    hints:
      - Smaller depths are nearer. Should the letter's bias be positive or negative?
      - Try −1 for both terms of the letter's depth bias.
    because: The bias gives the letter every close contest. Nothing moves on screen; only the depths change.
    claim: {wrong-pixels: {at-least: 2000}}

  - id: remember
    title: To remember
    say: |
      Both pictures use 24 bits. Near is 0.0001 in A and 0.1 in B. Keep bias for surfaces that really touch.

      **When distant surfaces fight, push the near plane out as far as you can.**
    scene: {camera: {near: 0.1}}
    captions: [near at 0.0001, near at 0.1]
    compare: &close {camera: {near: 0.0001}}
    claim:
      - {wrong-pixels: 0}
      - {at: *centre, depth-step: 0.0060}
      - {scene: *close, at: *centre, depth-step: 5.95}

terms:
  - id: z-fighting
    term: Z-fighting
    meaning: Stripes or flicker where two surfaces are so close in depth that rounding decides which one is seen.
  - id: depth-format
    term: Depth format
    meaning: How the depth buffer stores each depth, such as a 24-bit whole number of equal steps or a 32-bit float.
  - id: depth-bias
    term: Depth bias
    meaning: A small amount added to a triangle's depths before the test, so that it wins or loses against a surface that it lies on.
