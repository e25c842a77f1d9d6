zstep: 1
title: Half of my model is missing
summary: A face floats in the dark, with no ears, neck or shoulders.
chapter: The clinic
position: 330
minutes: 4

canvas: {width: 320, height: 240, depth-format: d32f}
camera: {eye: [0, 0, 0], target: [0, 0, -1], ortho-height: 3.2, near: -2, far: 2, depth: view-z}
lights: [{direction: [0.4, -0.5, -1]}]
ambient: 0.35
meshes:
  head:  {shape: sphere, samples: [41, 21], color: "#e8ac7c"}
  ear:   {shape: sphere, samples: [17, 9], color: "#dc9668"}
  nose:  {shape: sphere, samples: [17, 9], color: "#e08860"}
  eye:   {shape: sphere, samples: [13, 7], color: "#2a2030"}
  mouth: {shape: sphere, samples: [13, 7], color: "#8a3038"}
  hair:  {shape: sphere, samples: [41, 21], color: "#7a4a2a"}
  neck:  {shape: sphere, samples: [17, 9], color: "#dc9668"}
  shirt: {shape: sphere, samples: [33, 17], color: "#3f9fc8"}
frame: &broken
  - clear: {color: "#141a2a", depth: 0}
  - set: {depth-func: greater}
  - &head {draw: {mesh: head, scale: [0.85, 1, 0.9], translate: [0, 0.25, -0.5]}}
  - &nose {draw: {mesh: nose, scale: [0.13, 0.18, 0.2], translate: [0, 0.15, 0.4]}}
  - &eye1 {draw: {mesh: eye, scale: 0.09, translate: [-0.3, 0.45, 0.3]}}
  - &eye2 {draw: {mesh: eye, scale: 0.09, translate: [0.3, 0.45, 0.3]}}
  - &mouth {draw: {mesh: mouth, scale: [0.24, 0.06, 0.1], translate: [0, -0.22, 0.26]}}
  - &ear1 {draw: {mesh: ear, scale: [0.17, 0.26, 0.1], translate: [-0.88, 0.2, -0.45]}}
  - &ear2 {draw: {mesh: ear, scale: [0.17, 0.26, 0.1], translate: [0.88, 0.2, -0.45]}}
  - &hair {draw: {mesh: hair, scale: [0.93, 0.85, 0.9], translate: [0, 0.6, -0.68]}}
  - &neck {draw: {mesh: neck, scale: [0.38, 0.7, 0.35], translate: [0, -0.8, -0.6]}}
  - &shirt {draw: {mesh: shirt, scale: [1.5, 0.75, 0.55], translate: [0, -1.7, -0.6]}}

pages:
  - id: symptom
    say: |
      > “I wrote my own renderer. It stores z as the [depth](term:depth), and the greater z wins. The face is fine, but the ears, neck and shoulders never appear. They are all in the model file.”

      The picture marked *Should look like* shows the whole model.
    notes: Ask what the surviving parts have in common. The cut is flat, so it is a matter of depth and not of the mesh.
    show: truth
    claim:
      - {wrong-pixels: {at-least: 15000}}
      - {pixel: [160, 108], owner: nose}
      - {pixel: [232, 105], owner: clear}
      - {pixel: [160, 185], owner: clear}
      - {pixel: [160, 220], owner: clear}

  - id: mend
    say: Here z grows towards you, and can be negative.
    try: Click the nose, then where an ear should be, and compare them in the History tab. Mend the scene in the Edit tab.
    notes: Any clear value below the farthest visible z passes. Ask which value would be safe for every model.
    select: [232, 105]
    show: [edit, history, truth]
    ask: Bring back the rest of the model.
    challenge:
      allow: [clear-depth, depth-func, cull, near, far]
      solution:
        frame: &mended
          - clear: {color: "#141a2a", depth: -10000}
          - set: {depth-func: greater}
          - *head
          - *nose
          - *eye1
          - *eye2
          - *mouth
          - *ear1
          - *ear2
          - *hair
          - *neck
          - *shirt
    hints:
      - The ear does reach its pixels, and is rejected. Which depth does it lose to, and where did that come from?
      - Nothing has been drawn there, so the ear loses to the clear value. That is 0, and the ear's z is negative.
      - Give the clear a depth that every surface can beat, such as −10000.
    because: An empty pixel now counts as farther than any part of the model.
    claim:
      - {at: {draw: ear, nth: 2, pixel: [232, 105]}, outcome: depth-fail, incoming: {at-most: -0.1}, stored: 0, stored-by: clear}

  - id: cause
    say: |
      In A, the [clear](term:clear) to 0 was meant to say “empty”, but the test took it for a wall at z = 0. The face poked through that wall, and the rest lay behind it. B clears to −10000, as a software renderer may. Graphics APIs normally keep depth between 0 and 1.

      **Clear to the depth that loses to everything: when greater wins, that is the lowest depth there can be.**
    notes: In C++, std::numeric_limits<float>::min() is about 0, not the most negative float, and is a common cause. The right one is lowest().
    scene: {frame: *mended}
    captions: [cleared to 0, cleared to −10000]
    compare: {frame: *broken}
    claim:
      - {wrong-pixels: 0, pixel: [160, 108], depth: {at-least: 0.1}}
      - {at: {clear: 1}, pixel: [0, 0], depth: -10000}
      - {scene: {frame: *broken}, at: {clear: 1}, pixel: [0, 0], depth: 0}
