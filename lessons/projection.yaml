zstep: 1
title: From the world to the screen
summary: Follow one corner through a camera, to its pixel and its depth.
chapter: Where depth comes from
position: 73
minutes: 12

# This field of view doubles x and y. A depth is 1.25 × (1 − 2 ÷ distance).
canvas: {width: 16, height: 16}
camera: {eye: [0, 0, 5], fov-y: 53.13010235415598, near: 2, far: 10}
meshes:
  sail: {vertices: [[0, 1.5, 0], [-3, -1, -1], [1, -2, -4]], color: "#f2809b"}
frame:
  - clear: &night {color: "#141a2b", depth: 1}
  - draw: {mesh: sail, translate: [1, 0, 1]}

pages:
  - id: no-pixels
    title: A corner with no pixel
    say: |
      This triangle's [mesh](term:mesh) lists its top corner as (0, 1.5, 0). Yet that corner lands near the top right of the picture, at [depth](term:depth) 0.625. The mesh gives neither.

      A camera made them. It sees what lies between its [near plane](term:near-plane), 2 units ahead, and its [far plane](term:far-plane), 10 ahead. That space is its [frustum](term:frustum).
    try: Drag in the Scene tab to look round.
    notes: The next five pages take one step each. Keep the corner's numbers on the board as they change.
    show: scene
    depth-range: &range [0, 1]
    claim: {at: &inside {draw: sail, pixel: [11, 11]}, corner: p, screen-x: 12.0, screen-y: 2.0, corner-depth: 0.625}

  - id: world
    title: Into the world
    say: |
      Call that corner P. The mesh gives it in [model space](term:model-space), measured from the shape's own origin.

      The [draw](term:draw) moves the shape by (1, 0, 1), to its place in the world.
    try: Point at a line of the working, and the scene shows the axes that it is measured along.
    at: *inside
    show: working
    line: world
    corner: p
    claim: {view-x: 1.0, view-y: 1.5}

  - id: view
    title: As the eye has it
    say: |
      [View space](term:view-space) measures from the eye: x to its right, y up, and z backwards. So all that is in front has a negative z.

      The eye is at (0, 0, 5), and looks towards the origin.
    at: *inside
    given: working
    line: view
    corner: p
    ask: What is P's z in view space?
    predict: view-z
    hints: Take the eye's z from P's.
    because: 1 − 5 is −4, so P is 4 units ahead of the eye.
    claim: {view-z: -4.0}

  - id: clip
    title: Through the lens
    say: |
      The lens gives four numbers, in [clip space](term:clip-space). This one doubles x and y, and turns z into 1.25 × distance − 2.5, which is 0 at the near plane.

      The fourth number, [w](term:w), is simply the distance ahead.
    notes: A narrower field of view multiplies x and y by more. The new z equals w at the far plane.
    at: *inside
    given: working
    line: clip
    corner: p
    ask: What is P's w?
    predict: w
    hints: A distance is positive. How far ahead is something whose z is −4?
    because: P is 4 ahead, so it becomes (2, 3, 2.5, 4).
    claim: {clip-x: 2.0, clip-y: 3.0, clip-z: 2.5, w: 4.0}

  - id: divide
    title: The divide
    say: |
      Now x, y and z are divided by w. That is all there is to [perspective](term:perspective): twice as far means half as big.

      Afterwards the picture runs from −1 to 1 each way, and the third number is the depth.
    at: *inside
    given: working
    line: divide
    corner: p
    ask: What is P's x after the divide?
    predict: divided-x
    hints: Divide the first of its four numbers by the last.
    because: 2 ÷ 4 is 0.5. In the same way its depth is 2.5 ÷ 4, or 0.625.
    claim: {divided-x: 0.5, divided-y: 0.75, corner-depth: 0.625}

  - id: viewport
    title: Onto the pixels
    say: |
      Last, the [viewport](term:viewport) stretches −1 to 1 over the picture's 16 pixels. So −1 becomes 0, and 1 becomes 16.
    at: *inside
    given: working
    line: screen
    corner: p
    ask: How many pixels from the left edge does P land?
    predict: screen-x
    hints: 0 is the middle, at 8, and 0.5 is half way from there to the right edge.
    because: (0.5 + 1) × 8 is 12. Rows count downwards, so its y of 0.75 becomes 2.
    claim: {screen-x: 12.0, screen-y: 2.0}

  - id: crowding
    title: Depth crowds near 1
    say: |
      The near plane, at 2, gets depth 0. The far plane, at 10, gets 1. A flag now stands half way between them, 6 units ahead.
    notes: The further apart the planes are, the worse it gets. The z-fighting lesson starts from here.
    scene:
      meshes:
        flag: {vertices: [[-1.5, 1.5, -1], [1.5, 1.5, -1], [0, -1.5, -1]], color: "#ffc94a"}
      frame: [{clear: *night}, {draw: flag}]
    at: {draw: flag, pixel: [4, 4]}
    play: end
    select: [4, 4]
    given: scene
    show: precision
    depth-range: *range
    ask: What depth does the flag get? Its clip z is 5.
    predict: incoming
    corner: p
    hints: It is not 0.5. Divide z by w, the distance.
    because: 5 ÷ 6 is about 0.83. The divide spends five sixths of the depths on the nearer half, and crowds the rest near 1.
    claim: {clip-z: 5.0, w: 6.0, incoming: 0.83}

  - id: mismatch
    title: Two ranges of z
    say: |
      Direct3D, Vulkan and WebGPU keep what has z from 0 to 1 after the divide. OpenGL keeps −1 to 1, so its lenses put the near plane at −1.

      Give an OpenGL lens to one of the others, and all with z below 0 is cut off. Here that is everything nearer than 3.33. The triangle has come closer, and B shows the loss, with its near plane moved there.
    notes: The cut lies at 2 × near × far ÷ (near + far), which is almost twice near when far is large.
    scene:
      canvas: {width: 240, height: 240}
      camera: {near: 3.3333333}
      frame: [{clear: *night}, {draw: {mesh: sail, translate: [0.6, -0.5, 2.5]}}]
    compare: &matched {camera: {near: 2}}
    captions: [lens and range match, "a −1 to 1 lens, cut at 0"]
    depth-range: *range
    claim:
      - {at: {draw: sail, triangle: 0}, fate: cut}
      - {scene: *matched, at: {draw: sail, triangle: 0}, fate: kept}
      # Half way in depth, which is where z from −1 to 1 is 0.
      - {scene: {<<: *matched, frame: [{draw: {mesh: sail, translate: [0, -1, 1.6666667]}}]}, at: {draw: sail}, corner: p, w: 3.33, corner-depth: 0.500}

  - id: mend
    title: Your turn
    say: The triangle's corners lie from 4 to 8 units ahead, and their depths run only from 0.63 to 0.94.
    try: The two planes are in the Edit tab. The Working tab has the corners' depths.
    at: *inside
    play: end
    show: [edit, working]
    line: divide
    depth-range: *range
    ask: Move the planes until the corners' depths run from below 0.2 to above 0.95, with nothing cut off.
    challenge:
      allow: [near, far]
      claim:
        - {corner: p, corner-depth: {at-most: 0.2}, fate: kept}
        - {corner: r, corner-depth: {at-least: 0.95}}
      solution: {camera: {near: 3.8, far: 8.2}}
    hints:
      - What is at the near plane gets 0, and what is at the far plane gets 1.
      - Put near just below 4, and far just above 8.
    because: The closer the planes hug the scene, the more of the depths it gets to use.
    claim:
      - {corner: p, w: 4.0, corner-depth: 0.63}
      - {corner: r, w: 8.0, corner-depth: 0.94}

  - id: remember
    title: To remember
    say: |
      Here are all three corners, from mesh to screen.

      **Model, world, view, clip; then one divide by w gives both the place and the depth.**
    try: On any page, click the incoming depth on the card to see this working.
    at: *inside
    show: working
    line: screen

terms:
  - id: model-space
    term: Model space
    meaning: A mesh's own coordinates, before a draw scales, turns and moves it into the world.
  - id: view-space
    term: View space
    meaning: Coordinates measured from the eye, with x to its right, y up, and z pointing back, away from what it sees.
  - id: clip-space
    term: Clip space
    meaning: The four numbers (x, y, z, w) that the camera's lens gives a corner, just before the divide by w.
  - id: w
    term: w
    meaning: A corner's fourth number in clip space, by which the other three are divided. Under perspective it is the distance ahead of the eye.
  - id: viewport
    term: Viewport
    meaning: The rectangle of pixels over which x and y from −1 to 1 are stretched.
  - id: near-plane
    term: Near plane
    meaning: The nearest distance that the camera draws. Anything closer is clipped away.
  - id: far-plane
    term: Far plane
    meaning: The farthest distance that the camera draws. Anything beyond it is clipped away.
  - id: frustum
    term: Frustum
    meaning: The space that a perspective camera sees, a pyramid with its tip cut off by the near plane and its base at the far plane.
