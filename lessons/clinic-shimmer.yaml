zstep: 1
title: Distant walls flicker
summary: The nearest house is fine, but down the street the windows blink in and out.
chapter: The clinic
position: 360
minutes: 5

canvas: {width: 480, height: 360, depth-format: d24}
camera: {eye: [0, 2, 0], target: [2, 4, -20], fov-y: 48, near: 0.0001, far: 1000, orbit-per-frame: 0.05}
animation: {frames: 40, interval-ms: 100}
meshes:
  ground: {shape: plane, color: "#6f9463"}
  windows:
    vertices: [[-7.1, 3, -12.85], [-5.1, 3, -12.85], [-5.1, 5.3, -12.85], [-7.1, 5.3, -12.85],
               [-4.3, 3, -12.85], [-2.3, 3, -12.85], [-2.3, 5.3, -12.85], [-4.3, 5.3, -12.85],
               [-0.7, 3, -22.85], [1.3, 3, -22.85], [1.3, 5.3, -22.85], [-0.7, 5.3, -22.85],
               [2.1, 3, -22.85], [4.1, 3, -22.85], [4.1, 5.3, -22.85], [2.1, 5.3, -22.85],
               [7.1, 3, -32.85], [9.1, 3, -32.85], [9.1, 5.3, -32.85], [7.1, 5.3, -32.85],
               [9.9, 3, -32.85], [11.9, 3, -32.85], [11.9, 5.3, -32.85], [9.9, 5.3, -32.85],
               [17.1, 3, -44.85], [19.1, 3, -44.85], [19.1, 5.3, -44.85], [17.1, 5.3, -44.85],
               [19.9, 3, -44.85], [21.9, 3, -44.85], [21.9, 5.3, -44.85], [19.9, 5.3, -44.85],
               [31.1, 3, -59.85], [33.1, 3, -59.85], [33.1, 5.3, -59.85], [31.1, 5.3, -59.85],
               [33.9, 3, -59.85], [35.9, 3, -59.85], [35.9, 5.3, -59.85], [33.9, 5.3, -59.85]]
    triangles: [[0, 1, 2], [0, 2, 3], [4, 5, 6], [4, 6, 7],
                [8, 9, 10], [8, 10, 11], [12, 13, 14], [12, 14, 15],
                [16, 17, 18], [16, 18, 19], [20, 21, 22], [20, 22, 23],
                [24, 25, 26], [24, 26, 27], [28, 29, 30], [28, 30, 31],
                [32, 33, 34], [32, 34, 35], [36, 37, 38], [36, 38, 39]]
    color: "#23407a"
  houses:   # each is a wall, a door and a roof
    vertices: [[-7.7, 0, -13], [-1.7, 0, -13], [-1.7, 6, -13], [-7.7, 6, -13],
               [-5.4, 0, -12.85], [-4, 0, -12.85], [-4, 2.4, -12.85], [-5.4, 2.4, -12.85],
               [-8.1, 6, -13], [-1.3, 6, -13], [-4.7, 8.2, -13],
               [-1.3, 0, -23], [4.7, 0, -23], [4.7, 6, -23], [-1.3, 6, -23],
               [1, 0, -22.85], [2.4, 0, -22.85], [2.4, 2.4, -22.85], [1, 2.4, -22.85],
               [-1.7, 6, -23], [5.1, 6, -23], [1.7, 8.2, -23],
               [6.5, 0, -33], [12.5, 0, -33], [12.5, 6, -33], [6.5, 6, -33],
               [8.8, 0, -32.85], [10.2, 0, -32.85], [10.2, 2.4, -32.85], [8.8, 2.4, -32.85],
               [6.1, 6, -33], [12.9, 6, -33], [9.5, 8.2, -33],
               [16.5, 0, -45], [22.5, 0, -45], [22.5, 6, -45], [16.5, 6, -45],
               [18.8, 0, -44.85], [20.2, 0, -44.85], [20.2, 2.4, -44.85], [18.8, 2.4, -44.85],
               [16.1, 6, -45], [22.9, 6, -45], [19.5, 8.2, -45],
               [30.5, 0, -60], [36.5, 0, -60], [36.5, 6, -60], [30.5, 6, -60],
               [32.8, 0, -59.85], [34.2, 0, -59.85], [34.2, 2.4, -59.85], [32.8, 2.4, -59.85],
               [30.1, 6, -60], [36.9, 6, -60], [33.5, 8.2, -60]]
    colors: [&w0 "#f0d9a8", *w0, *w0, *w0, &door "#6b3a26", *door, *door, *door, &roof "#b5482f", *roof, *roof,
             &w1 "#e9b7a0", *w1, *w1, *w1, *door, *door, *door, *door, *roof, *roof, *roof,
             &w2 "#f3ecdc", *w2, *w2, *w2, *door, *door, *door, *door, *roof, *roof, *roof,
             &w3 "#d9c08a", *w3, *w3, *w3, *door, *door, *door, *door, *roof, *roof, *roof,
             &w4 "#e9b7a0", *w4, *w4, *w4, *door, *door, *door, *door, *roof, *roof, *roof]
    triangles: [[0, 1, 2], [0, 2, 3], [4, 5, 6], [4, 6, 7], [8, 9, 10],
                [11, 12, 13], [11, 13, 14], [15, 16, 17], [15, 17, 18], [19, 20, 21],
                [22, 23, 24], [22, 24, 25], [26, 27, 28], [26, 28, 29], [30, 31, 32],
                [33, 34, 35], [33, 35, 36], [37, 38, 39], [37, 39, 40], [41, 42, 43],
                [44, 45, 46], [44, 46, 47], [48, 49, 50], [48, 50, 51], [52, 53, 54]]
frame:
  - clear: {color: "#9ccbf0", depth: 1}
  - draw: {mesh: ground, scale: 200, translate: [0, -0.05, 0]}
  - draw: windows
  - draw: houses

pages:
  - id: symptom
    say: |
      > “The house next to me looks fine. Farther down the street, the walls flicker and swallow their own windows whenever the camera moves. The windows are definitely in front: I checked the model twice.”

      In motion, the picture flickers.
    try: Press Play to move the camera.
    notes: Ask what the damage depends on. A fault that grows with distance points to depth precision.
    play: {to: {frame: 39}, whole-frames: true}
    show: truth
    claim:
      - {wrong-pixels: {at-least: 1000}}
      - {at: {frame: 20}, wrong-pixels: {at-least: 1000}}

  - id: mend
    say: Down the street, there is wall where windows should be.
    try: Click a wall where a window should be, and compare the two depths in the History tab. Then mend the scene in the Edit tab. The Numbers tab plots the depth steps. The Edit tab also holds the **Scene settings**.
    notes: Reversed z with floats is a true mend too. Changing the houses' function to less loses the doors. It saves the windows in zstep, but a graphics card's rounding would keep them fighting.
    select: [425, 200]
    show: [history, precision, truth]
    ask: Make every window and door show, in every frame.
    challenge:
      allow: [near, far, depth-format, depth, clear-depth, depth-func]
      slack: 20
      solution: &mended {camera: {near: 0.1}}
    hints:
      - The window and the wall are at different distances, yet they store the same depth.
      - Where along the street are the depth steps being spent?
      - Look at the camera's near plane. Nothing is that close to the eye, so try 0.1.
    because: The steps of depth are now fine enough to tell a window from its wall. A graphics card rounds more than zstep, so leave it many steps to spare.
    claim: {at: {draw: houses, pixel: [425, 200]}, stored-by: windows, outcome: pass}

  - id: cause
    say: |
      This was [z-fighting](term:z-fighting). With the [near plane](term:near-plane) at 0.0001 (A), one depth step at the last house spanned about 2 metres, and its windows stand out by only 15 centimetres. At 0.1 (B), the step is about 2 millimetres.

      **A tiny near plane spends nearly all your depth steps just in front of the eye.**
    scene: *mended
    captions: [near at 0.0001, near at 0.1]
    compare: &close {camera: &tiny {near: 0.0001}}
    select: [425, 200]
    show: precision
    claim:
      - {wrong-pixels: {at-most: 5}}
      - {at: &last {draw: houses, pixel: [425, 200]}, depth-step: 0.002}
      - {at: *last, scene: *close, depth-step: {at-least: 1.5, at-most: 2.5}}
      # The probe is cut only if a clip plane lies at the distance given by its scale.
      - {scene: {camera: &origin {eye: [0, 0, 0], target: [0, 0, -1]}, meshes: &probe {probe: {vertices: [[0, 0, -0.995], [0.1, 0, -1.005], [0, 0.1, -1.005]]}}, frame: [{draw: {mesh: probe, scale: 0.1}}]}, at: {draw: probe, triangle: 0}, fate: cut}
      - {scene: {camera: {<<: [*origin, *tiny]}, meshes: *probe, frame: [{draw: {mesh: probe, scale: 0.0001}}]}, at: {draw: probe, triangle: 0}, fate: cut}
      # Seen head-on, the last windows are 15 centimetres in front of their wall.
      - {scene: &head-on {camera: {eye: [33.5, 4, -50], target: [33.5, 4, -60]}}, at: {draw: windows, triangle: 19}, distance: 9.85}
      - {scene: *head-on, at: {draw: houses, triangle: 20}, distance: 10.00}
