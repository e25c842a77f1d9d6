zstep: 1
title: Nothing is drawn but the crosshair
summary: After a change meant to improve precision, the whole world is gone.
chapter: The clinic
position: 340
minutes: 4

canvas: {width: 320, height: 240, depth-format: d32f}
camera: {eye: [0, 1.5, 6], target: [0, 1.5, 0], near: 0.5, far: 100, depth: reversed}
lights: [{direction: [0.6, -0.8, -0.6]}]
ambient: 0.4
meshes:
  ball:   {shape: sphere, samples: [33, 17], color: "#ffd24a"}
  crate:  {shape: cube, color: "#e0603a"}
  tower:  {shape: cube, color: "#e8e4f0"}
  ground: {shape: plane, color: "#3f9158"}
  crosshair:
    vertices: [[-4, -0.4, 0], [4, -0.4, 0], [4, 0.4, 0], [-4, 0.4, 0], [-0.4, -4, 0], [0.4, -4, 0], [0.4, 4, 0], [-0.4, 4, 0]]
    triangles: [[0, 1, 2], [0, 2, 3], [4, 5, 6], [4, 6, 7]]
    color: "#141a2a"
    shading: unlit
frame:
  - clear: {color: "#5fa8dc", depth: 1}
  - set: {depth-func: greater}
  - &ball {draw: {mesh: ball, scale: 0.7, translate: [-0.9, 0.7, 1]}}
  - &crate {draw: {mesh: crate, scale: 0.9, rotate: [0, 30, 0], translate: [0.3, 0.88, -1.2]}}
  - &tower {draw: {mesh: tower, scale: [0.9, 2.5, 0.9], rotate: [0, 25, 0], translate: [2.6, 2.45, -6]}}
  - &ground {draw: {mesh: ground, scale: 40}}
  - &crosshair {draw: {mesh: crosshair, scale: 0.012, translate: [0, 1.5, 5], overlay: true, set: {depth-test: false}}}

pages:
  - id: symptom
    say: |
      > “I read that [reversed z](term:reversed-z) is more precise, so I switched my camera over, and changed the test from less to greater. Now I get sky and a crosshair. No errors, and no world.”

      The picture marked *Should look like* shows what was there before.
    notes: Ask why the crosshair survives. It is the one draw that skips the depth test.
    show: truth
    claim:
      - {wrong-pixels: {at-least: 35000}}
      - {at: {draw: ground}, passed: 0}
      - {pixel: [160, 120], owner: crosshair}

  - id: mend
    say: Reversed z puts the near plane at depth 1 and the far plane at 0.
    try: Click a pixel low in the picture and read the History tab, then mend the scene in the Edit tab.
    notes: Going back to less makes things appear, but the farthest surface then wins each pixel.
    select: [108, 166]
    show: [edit, history, truth]
    ask: Bring the world back, and keep reversed z.
    challenge:
      allow: [clear-depth, depth-func, depth-format, near, far]
      solution:
        frame: &mended
          - clear: {color: "#5fa8dc", depth: 0}
          - set: {depth-func: greater}
          - *ball
          - *crate
          - *tower
          - *ground
          - *crosshair
    hints:
      - The ball and the ground both reach the selected pixel, and are rejected. What do they lose to?
      - Every pixel starts at 1, which now means as near as can be. No depth here is greater than that.
      - Set the clear's depth to the far plane's new value, 0.
    because: Empty pixels now count as farther than any surface, so the first to arrive can win.
    claim:
      - {at: {draw: ball, pixel: [108, 166]}, outcome: depth-fail, stored: 1, stored-by: clear}
      - {scene: {frame: [{clear: {color: "#5fa8dc", depth: 1}}, {set: {depth-func: less}}, *ball, *ground]}, owner: ground}

  - id: cause
    say: |
      The [clear](term:clear) still wrote 1, which used to mean far away. Reversed, it meant a wall right in front of the eye. Only the crosshair, which skips the [depth test](term:depth-test), got past.

      **Reversing z takes three changes: the camera, the compare function and the clear value.**
    notes: Have the class predict the picture for each of the other ways to make only two of the three changes.
    scene: {frame: *mended}
    select: [108, 166]
    show: history
    claim: {wrong-pixels: 0, owner: ball}
