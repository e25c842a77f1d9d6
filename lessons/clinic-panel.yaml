zstep: 1
title: A glass panel covers its own key
summary: The key is bright from the right, but sinks behind its panel from the left.
chapter: The clinic
position: 390
minutes: 4
names: {button: key}

canvas: {width: 320, height: 240}
camera: {eye: [-3.2, 0.5, 4.6], fov-y: 38, near: 1, far: 30, orbit-per-frame: 2}
animation: {frames: 36, interval-ms: 60}
sort: {by: object, order: far-to-near}
meshes:
  floor:  {shape: plane, color: "#39425e"}
  panel:  {vertices: [[-2, -1.1, 0], [2, -1.1, 0], [2, 1.1, 0], [-2, 1.1, 0]], triangles: [[0, 1, 2], [0, 2, 3]], color: [0.15, 0.45, 0.8, 0.8]}
  button: {vertices: [[0.5, -0.8, 0.1], [1.7, -0.8, 0.1], [1.7, 0, 0.1], [0.5, 0, 0.1]], triangles: [[0, 1, 2], [0, 2, 3]], color: [1, 0.85, 0.25, 0.85]}
frame:
  - clear: {color: "#141a2a", depth: 1}
  - set: {blend: none, depth-write: true}
  - draw: {mesh: floor, scale: [2.3, 1, 0.8], translate: [0, -1.2, -0.2]}
  - set: {blend: alpha, depth-write: false}
  - draw: panel
  - draw: button

pages:
  - id: symptom
    say: |
      > “My keypad is a blue glass panel with a yellow glass key just in front. From the left, the key is dim, as if it were behind the panel. Walk to the right and it pops out.”
    try: Press Play to walk past.
    notes: Ask what could change so suddenly when the camera moves smoothly. An order can.
    at: {frame: 0}
    play: {to: {frame: 35}, whole-frames: true}
    show: truth
    claim:
      - {wrong-pixels: {at-least: 1000}}
      - {at: {frame: 35}, wrong-pixels: 0}

  - id: mend
    say: The player always stays in front of the keypad.
    try: Click the key and read the History tab, then look at the draws and Scene settings in the Edit tab.
    notes: The whole walk is judged. Sorting near to far goes wrong on the right, and sorting triangles still goes by centres.
    select: [208, 142]
    show: [edit, history, scene, truth]
    ask: Keep the key in front of the panel for the whole walk.
    challenge:
      allow: [sort, order, depth-write, depth-test]
      solution: &mended {sort: {by: none}}
    hints:
      - The commands have the panel before the key. In the pixel's history, which of them arrives first?
      - The scene is sorted far to near by each object's centre. From the left, the panel's centre is nearer than the key's.
      - You already know the right order, panel and then key. Switch the sort off.
    because: The key is now blended over the panel, wherever the player stands.
    claim:
      - {owner: panel}
      - {at: {draw: button, pixel: [208, 142]}, outcome: pass}
      - {scene: {sort: {order: near-to-far}}, at: {frame: 35}, wrong-pixels: {at-least: 1}}
      - {scene: {sort: {by: triangle}}, wrong-pixels: {at-least: 1}}

  - id: cause
    say: |
      Glass is [blended](term:blending) in the order it is drawn. From the left, the panel's centre was nearer than the key's, so the sort drew the panel last. When you know that one thing lies on another, fix their order yourself.

      **Sorting by centres compares two points, not two surfaces.**
    notes: A real scene keeps its sort, and treats the panel and its button as one item with a fixed order inside.
    scene: *mended
    select: [208, 142]
    show: history
    claim: {wrong-pixels: 0, owner: button}
