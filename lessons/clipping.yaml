zstep: 1
title: Clipping
summary: The near and far planes, and how a floor that passes behind you gets drawn.
chapter: Where depth comes from
position: 80
minutes: 8

# The eye looks straight along -z, so a point's distance is minus its z.
canvas: {width: 320, height: 240}
camera: {eye: [0, 1.5, 0], target: [0, 1.5, -1], fov-y: 60, near: 3.7, far: 14}
lights: [{direction: [0.5, -0.8, -0.6]}]
ambient: 0.45
meshes:
  ground: {vertices: [[-30, 0, -22], [0, 0, 6], [30, 0, -22]], color: "#5fae6b", shading: unlit}
  crate: {shape: cube, color: "#f5a04a"}
  ball:  {shape: sphere, samples: [25, 13], color: "#ee5f7d"}
  tower: {shape: cube, color: "#5a6fc0"}
  sign:  {vertices: [[-1, 1.5, -2], [0, 1.5, -2], [-0.5, 2.3, -2]], color: "#ffd95e", shading: unlit}
frame:
  - clear: &sky {color: "#bfe3f5", depth: 1}
  - draw: ground
  - draw: &crate {mesh: crate, scale: 0.55, rotate: [0, 40, 0], translate: [-1.1, 0.56, -4.1]}
  - draw: &ball {mesh: ball, translate: [1.5, 1, -8]}
  - draw: &tower {mesh: tower, scale: [1, 3.5, 1], rotate: [0, 30, 0], translate: [-1, 3.5, -18]}

pages:
  - id: sliced
    say: |
      A shows the whole scene. In B the crate has lost a corner, and you can see inside it. The ground stops short at both ends, and a whole tower is missing.

      The [depth test](term:depth-test) did none of this. Those parts were cut away before they became [fragments](term:fragment), in a stage called [clipping](term:clipping).
    notes: Ask who has seen through a wall in a game by standing too close to it.
    depth-range: &range [0, 1]
    captions: [the whole scene, the sliced scene]
    compare: &wide
      camera: {near: 0.5, far: 30}
    claim:
      - {at: {draw: tower, triangle: 0}, fate: clipped}
      - {pixel: [160, 235], owner: clear}
      - {scene: *wide, pixel: [160, 235], owner: ground}
      - {scene: *wide, pixel: [148, 90], owner: tower}

  - id: frustum
    say: |
      A camera sees only what lies between its [near plane](term:near-plane), stored as [depth](term:depth) 0, and its [far plane](term:far-plane), stored as 1. Here they are 3.7 and 14 units away.

      With the picture's four sides, they enclose a pyramid with its tip cut off: the [frustum](term:frustum). The view of the scene outlines it in grey.
    try: Drag in the Scene tab to look round.
    notes: Find the crate poking through the near plane, and the tower beyond the far one.
    depth-range: *range
    show: scene
    claim:
      # The probe is cut only if a clip plane lies at the distance given by its scale.
      - {scene: {meshes: &probe {probe: {vertices: [[0, 0, -0.995], [0.1, 0, -1.005], [0, 0.1, -1.005]]}}, frame: [{draw: {mesh: probe, scale: 3.7, translate: [0, 1.5, 0]}}]}, at: {draw: probe, triangle: 0}, fate: cut}
      - {scene: {meshes: *probe, frame: [{draw: {mesh: probe, scale: 14, translate: [0, 1.5, 0]}}]}, at: {draw: probe, triangle: 0}, fate: cut}
      - {at: {draw: tower, triangle: 0}, fate: clipped}
      - {at: {draw: crate, triangle: 0}, fate: cut}

  - id: sign
    say: |
      Clipping keeps a triangle that is between the planes, cuts one that crosses a plane, and drops one that is outside.

      We add a small sign, facing the eye, 2 units away.
    scene:
      frame: [{clear: *sky}, {draw: ground}, {draw: *crate}, {draw: *ball}, {draw: sign}]
    at: {draw: sign, triangle: 0}
    depth-range: *range
    show: scene
    ask: The planes are still at 3.7 and 14. What happens to the sign?
    predict: fate
    hints: Is 2 between the two planes?
    because: It is nearer than the near plane, so it is clipped away. It would have won every depth test, but never gets one.
    claim:
      - {fate: clipped, triangle-fragments: 0}
      - {scene: {meshes: *probe, frame: [{draw: {mesh: probe, scale: 3.7, translate: [0, 1.5, 0]}}]}, at: {draw: probe, triangle: 0}, fate: cut}
      - {scene: {meshes: *probe, frame: [{draw: {mesh: probe, scale: 14, translate: [0, 1.5, 0]}}]}, at: {draw: probe, triangle: 0}, fate: cut}
      - {scene: *wide, at: {draw: sign}, distance: 2.0}

  - id: floor
    say: |
      Now the planes are at 0.5 and 30. The ground is one big triangle. Two corners are 22 units ahead, and the third is 6 units behind the eye.
    scene: *wide
    at: {draw: ground, triangle: 0}
    given: scene
    ask: What does clipping do with this triangle?
    predict: fate
    hints: Going from ahead of you to behind you, does it cross either plane?
    because: It is cut along the near plane. The part in front, which now has four corners, is drawn as usual.
    claim:
      - {fate: cut}
      - {scene: {<<: *wide, meshes: *probe, frame: [{draw: {mesh: probe, scale: 0.5, translate: [0, 1.5, 0]}}]}, at: {draw: probe, triangle: 0}, fate: cut}
      - {scene: {<<: *wide, meshes: *probe, frame: [{draw: {mesh: probe, scale: 30, translate: [0, 1.5, 0]}}]}, at: {draw: probe, triangle: 0}, fate: cut}
      - {scene: {camera: {near: 21.9, far: 30}}, at: {draw: ground, triangle: 0}, fate: cut}
      - {scene: {camera: {near: 22.1, far: 30}}, at: {draw: ground, triangle: 0}, fate: clipped}
      # From 10 units farther back, the third corner is 4 ahead.
      - {scene: {camera: {eye: [0, 1.5, 10], near: 0.5, far: 4.1}}, at: {draw: ground, triangle: 0}, fate: cut}
      - {scene: {camera: {eye: [0, 1.5, 10], near: 0.5, far: 3.9}}, at: {draw: ground, triangle: 0}, fate: clipped}

  - id: why-cut
    say: |
      [Perspective](term:perspective) places a corner on screen by dividing its offset from the eye by its distance. The ground's third corner is below the eye, and its distance is −6.
    notes: At distance 0 the division is impossible, which is why a perspective camera's near plane must be above 0.
    scene: *wide
    show: scene
    ask: Without clipping, where would that corner land?
    choices:
      - text: Above the horizon
        right: true
        because: The ground would be drawn in the sky.
      - text: Far below the picture
        because: That is where the ground heads as its distance shrinks towards 0. Past 0, the sign flips.
      - text: Exactly on the horizon
        because: Only something endlessly far away lands there.
    hints: Below the eye is a negative height. What is a negative number divided by −6?
    because: Dividing by a negative number turns below into above. Cutting at the near plane first keeps every distance positive.
    claim:
      # From 10 units farther back, the third corner is 4 ahead.
      - {scene: {camera: {eye: [0, 1.5, 10], near: 0.5, far: 4.1}}, at: {draw: ground, triangle: 0}, fate: cut}
      - {scene: {camera: {eye: [0, 1.5, 10], near: 0.5, far: 3.9}}, at: {draw: ground, triangle: 0}, fate: clipped}
      - {pixel: [160, 235], owner: ground}

  - id: mend
    say: Back to the sliced scene. The crate begins about 3.3 units away, and the ground ends at 22.
    try: The two planes are in the Edit tab, under **Scene settings**.
    notes: Switching the depth test off brings nothing back, which shows that clipping is a separate stage.
    depth-range: *range
    show: scene
    ask: Show the whole crate, the tower and all the ground in view.
    challenge:
      allow: [near, far, depth-test]
      goal: solution-picture
      slack: 20
      solution: *wide
    hints:
      - Everything you want to see must lie between the two planes.
      - The ground at the bottom of the picture is nearer than the crate. Try a near plane of 1, and a far plane beyond 22.
    because: Everything in view now lies between the planes.
    claim:
      - scene: {<<: *wide, frame: [{set: {cull: back}}, {draw: *crate}]}
        at: {draw: crate, pixel: [88, 170]}
        distance: 3.3
      - {scene: {camera: {near: 21.9, far: 30}}, at: {draw: ground, triangle: 0}, fate: cut}
      - {scene: {camera: {near: 22.1, far: 30}}, at: {draw: ground, triangle: 0}, fate: clipped}
      - {scene: {camera: {near: 1, far: 23}}, pixel: [160, 235], owner: ground}

  - id: remember
    say: |
      It is tempting to set near to almost 0 and forget it. That wastes the depth buffer's precision, as the lesson on [z-fighting](term:z-fighting) shows.

      **Clipping comes first: only what lies between the near and far planes ever reaches the depth test.**
    notes: That is the default. Many graphics APIs can be told to clamp depths to the two planes instead.
    scene: *wide
    show: scene
    claim: {wrong-pixels: 0}

terms:
  - id: clipping
    term: Clipping
    meaning: Cutting away the parts of a triangle that lie outside the camera's view, before any fragments are made.
