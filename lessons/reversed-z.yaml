zstep: 1
title: Reversed z
summary: Storing depth backwards leaves whole-number steps as they are, and does wonders for floats.
chapter: Precision and cost
position: 170
minutes: 12
practice: [order, test, less, greater]

canvas: {width: 480, height: 360, depth-format: d24}
camera: {eye: [0, 0, 0], target: [0, 0, -1], near: 0.1, far: 10000}
lights: [{direction: [0.5, -0.4, -0.75]}]
ambient: 0.35
meshes:
  cockpit:
    vertices: [[-0.07, -0.05, -0.11], [0.07, -0.05, -0.11], [0.03, -0.036, -0.11], [-0.03, -0.036, -0.11],
               [-0.07, 0.05, -0.11], [-0.04, 0.05, -0.11], [-0.07, -0.01, -0.11],
               [0.07, 0.05, -0.11], [0.07, -0.01, -0.11], [0.04, 0.05, -0.11]]
    triangles: [[0, 1, 2], [0, 2, 3], [4, 6, 5], [7, 9, 8]]
    color: "#7b869c"
  ocean: {shape: sphere, samples: [65, 33], color: "#2f7be0"}
  rock: {shape: sphere, samples: [65, 33], color: "#ffc078"}
frame: &standard
  - clear: {color: &space "#0b1022", depth: 1}
  - set: {cull: back}
  - draw: cockpit
  - draw: &ocean {mesh: ocean, scale: 2000, translate: [0, 200, -7000]}
  - draw: &rock {mesh: rock, scale: 1994, translate: [0, 200, -7000]}

pages:
  - id: planet
    say: |
      This planet, 5000 units away, should be all ocean. The pale rock 6 units beneath is [z-fighting](term:z-fighting) with it, because one step of depth spans about 15 units out there.

      The usual cure is to push the [near plane](term:near-plane) out from 0.1. But that would cut away the grey cockpit around the view.
    notes: Any scene with something very near and something very far has this problem. Do the z-fighting lesson first.
    show: truth
    claim:
      - {wrong-pixels: {at-least: 10000}}
      - {at: &centre {draw: ocean, pixel: [240, 167]}, distance: {at-least: 4990, at-most: 5020}, depth-step: 15}
      - {scene: {camera: {near: 0.2}}, pixel: [240, 350], owner: clear}
      - {pixel: [240, 350], owner: cockpit}
      # The probe is cut only if a clip plane lies at the distance given by its scale.
      - {scene: {meshes: &probe {probe: {vertices: [[0, 0, -0.995], [0.1, 0, -1.005], [0, 0.1, -1.005]]}}, frame: [{draw: {mesh: probe, scale: 0.1}}]}, at: {draw: probe, triangle: 0}, fate: cut}
      # The rock is 6 behind the ocean.
      - {at: *centre, distance: 5003}
      - {at: {draw: rock, pixel: [240, 167]}, distance: 5009}

  - id: backwards
    say: |
      [Reversed z](term:reversed-z) stores 1 at the near plane and 0 at the far one. With a distant far plane:

      depth ≈ near ÷ distance

      In this small scene, near is 1.
    notes: Standard depth is 1 minus this. Distant things crowd towards 1 there, and towards 0 here.
    scene:
      canvas: &tiny {width: 16, height: 12}
      camera: &backwards {near: 1, depth: reversed}
      lights: none
      meshes: &cards
        gold: {vertices: [[0.36, 0.47, -2], [0.5, -0.69, -2], [-0.95, -0.55, -2]], color: "#ffc078"}
        blue: {vertices: [[2.5, 1.8, -5], [-1.5, 0, -5], [2.2, -1.8, -5]], color: "#2f7be0"}
      frame: &small
        - clear: {color: *space, depth: 0}
        - set: {depth-func: greater-equal}
        - draw: blue
        - draw: gold
    at: {draw: blue, pixel: [14, 1]}
    play: {draw: blue}
    depth-range: [0, 1]
    show: precision
    ask: The blue triangle is 5 units away. What depth does it get?
    predict: incoming
    hints: Divide near by the distance.
    because: 1 ÷ 5 is 0.2. The farther away something is, the closer its depth comes to 0.
    claim:
      - {distance: 5, incoming: 0.20}
      - {scene: {meshes: *probe, frame: [{draw: {mesh: probe, scale: 1}}]}, at: {draw: probe, triangle: 0}, fate: cut}

  - id: greater-wins
    say: |
      Everything else must turn round too. The buffer is [cleared](term:clear) to 0, and the [compare function](term:compare-function) is greater-equal.

      Now the gold triangle arrives, 2 units away.
    notes: Forgetting either of these two changes is the usual first bug with reversed z.
    scene: {canvas: *tiny, camera: *backwards, lights: none, meshes: *cards, frame: *small}
    at: {draw: gold, pixel: [9, 3]}
    select: [9, 3]
    play: end
    depth-range: [0, 1]
    show: side
    ask: What happens to gold at (9, 3)?
    predict: outcome
    hints: Is the incoming depth at least as great as the stored one?
    because: Gold's 0.5 beats blue's 0.2. The nearer surface still wins, but nearer now means greater.
    claim: {distance: 2, incoming: 0.50, stored: 0.20, outcome: pass}

  - id: integers
    say: |
      Back to the planet. Its 24-bit [depth format](term:depth-format) divides 0 to 1 into equal steps.

      Suppose that we reverse z, and keep that format.
    notes: Many have heard that reversed z "gives more precision", and expect a cure here. On a graphics card it does remove a few steps of error from the float arithmetic, which can cure a milder fight.
    captions: [reversed z, standard z]
    compare: &reversed
      camera: {depth: reversed}
      frame: &turned
        - clear: {color: *space, depth: 0}
        - set: {cull: back, depth-func: greater-equal}
        - draw: cockpit
        - draw: *ocean
        - draw: *rock
    ask: What happens to the fighting?
    choices:
      - text: It stops
        because: The planet's depths move from near 1 to near 0, but the steps there are the same size.
      - text: It goes on
        right: true
      - text: It moves from the planet to the cockpit
        because: Near things still get most of the range. It is only the other end of it.
    hints: Does a ruler measure more finely if you read it from the other end?
    because: Reversed and standard z fight alike. Equal steps are equal from either end, and one still spans about 15 units at the planet.
    claim:
      - {scene: *reversed, at: *centre, depth-step: 15, wrong-pixels: {at-least: 10000}}
      - {at: *centre, depth-step: 15, wrong-pixels: {at-least: 10000}}

  - id: floats
    say: |
      A [float](term:float) has unequal steps. It keeps a fixed number of significant digits, like scientific notation.

      Imagine one that keeps three: 0.12345 becomes 0.123, and 0.0012345 becomes 0.00123.
    notes: A real 32-bit float keeps about seven decimal digits. The two pairs are the same two surfaces, standard and reversed.
    ask: Which pair of depths could it still tell apart?
    choices:
      - text: 0.99979 and 0.99976
        because: The nines use up all three digits. Both round to 1.00.
      - text: 0.00021 and 0.00024
        right: true
      - text: Neither, as both pairs differ by only 0.00003
        because: That holds for equal steps. A float spends no digits on leading zeros.
    hints: Round each to three digits, counting from the first that is not 0.
    because: Floats have tiny steps close to 0, and much coarser ones close to 1.

  - id: float-alone
    say: |
      So here is the planet in a 32-bit float buffer, with standard depth. It fights as badly as ever.

      Its depth is about 0.99999, where floats are at their coarsest. All their fine steps, close to 0, go to the near plane, which had plenty already.
    notes: Between 0.5 and 1, a 32-bit float has the same step as a 24-bit whole number.
    scene: {canvas: {depth-format: d32f}}
    select: [240, 167]
    show: precision
    claim: {at: *centre, incoming: 0.99999, depth-step: 15, wrong-pixels: {at-least: 10000}}

  - id: mend
    say: |
      Here is the first scene again: 24 bits, standard depth.

      The picture may vanish until all your changes agree.
    try: Start under Scene settings in the Edit tab; the Numbers tab measures the step.
    notes: Four things change together. Using less for the rock leaves the step at 15, so it is refused. It hides this fight in zstep, but not on a graphics card.
    select: [240, 167]
    show: [precision, truth]
    ask: Stop the fighting, with a depth step below 0.01 at the planet. Keep the cockpit.
    challenge:
      allow: [depth-format, depth, clear-depth, depth-func, near, far]
      slack: 30
      claim: {at: *centre, depth-step: {at-most: 0.01}}
      solution: &mended {<<: *reversed, canvas: {depth-format: d32f}}
    hints:
      - The planet's depths need to land where a float's steps are finest.
      - Set Depth format to d32f, the float, and Depth convention to reversed.
      - Then clear depth to 0, and give all three draws greater-equal.
    because: Distant depths no longer crowd just below 1. Reversed z moves that crowd close to 0, where floats have steps to spare.
    claim:
      - {at: *centre, depth-step: 15}

  - id: remember
    say: |
      Both pictures use floats, and the same memory. One step at the planet spans about 15 units in A, and less than 0.001 in B, which is reversed.

      **Reversed z puts distant things close to 0, which makes their steps finer only if depth is a float.**
    notes: In OpenGL it also needs clip control, so that clip-space z runs from 0 to w and not from −w. With whole numbers, reversing leaves the step alone, but still removes most of a graphics card's arithmetic error.
    scene: *mended
    captions: [standard z, reversed z]
    compare: {camera: {depth: standard}, frame: *standard}
    select: [240, 167]
    show: [precision, code]
    claim:
      - {at: *centre, depth-step: {at-most: 0.001}, wrong-pixels: 0}
      - {scene: {camera: {depth: standard}, frame: *standard}, at: *centre, depth-step: 15}

terms:
  - id: reversed-z
    term: Reversed z
    meaning: Storing depth 1 at the near plane and 0 at the far plane. The buffer is cleared to 0, and the greater depth wins.
  - id: float
    term: Float
    meaning: A floating-point number. It keeps a fixed number of significant digits, so its steps get finer the closer it is to 0.
