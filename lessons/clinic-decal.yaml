zstep: 1
title: My poster is torn to shreds
summary: A wall breaks through a poster, even with the most precise depth buffer there is.
chapter: The clinic
position: 370
minutes: 5

canvas: {width: 480, height: 360, depth-format: d32f}
camera: {eye: [3.1, 1.9, 4.6], target: [0.1, 1.7, 0], fov-y: 42, near: 0.1, far: 100, depth: reversed}
lights: [{direction: [-0.2, -0.5, -0.85]}]
ambient: 0.55
meshes:
  pavement: {shape: plane, color: "#8b909c"}
  wall: {surface: {x: u, y: v, z: 0, u: [-4, 3], v: [0, 3.4]}, samples: [25, 19], color: "#8c3f2e"}
  post: {shape: cube, color: "#263445"}
  poster:
    vertices: [[-1.4, 0.7, 0], [1.4, 0.7, 0], [1.4, 2.8, 0], [-1.4, 2.8, 0], [0.1, 1.8, 0]]
    colors: ["#7fe0d8", "#7fe0d8", "#ffe28a", "#ffe28a", white]
    triangles: [[0, 1, 4], [1, 2, 4], [2, 3, 4], [3, 0, 4]]
frame: &broken
  - clear: &sky {color: "#a9d3f2", depth: 0}
  - set: {depth-func: greater-equal}
  - draw: &pavement {mesh: pavement, scale: 8, translate: [0, -0.01, 0]}
  - draw: wall
  - draw: &post {mesh: post, scale: [0.06, 2.2, 0.06], translate: [1.1, 2.2, 0.6]}
  - draw: poster

pages:
  - id: symptom
    say: |
      > “I stuck a poster on a wall, and the wall keeps breaking through it. I switched to [reversed z](term:reversed-z) with floats, and it is no better. Then I copied a fix from a tutorial and the poster vanished altogether, so I took that out.”
    notes: Ask why more precision did not help. The tutorial's fix was a negative bias, written for standard depth.
    show: truth
    claim:
      - {wrong-pixels: {at-least: 5000}}
      - scene:
          frame:
            - clear: *sky
            - set: {depth-func: greater-equal}
            - draw: wall
            - draw: {mesh: poster, set: {depth-bias: {constant: -1, slope: -1}}}
        pixel: [200, 150]
        owner: wall

  - id: mend
    say: The wall shows through holes in the poster.
    try: Click a hole in the poster, and compare the two depths in the History tab. Then mend the scene in the Edit tab.
    notes: Lifting the poster a little off the wall is a true mend too. Switching its test off puts it over the post.
    show: [history, truth]
    ask: Make the poster whole, and keep it behind the post.
    challenge:
      allow: [depth-bias, depth-test, depth-func, translate, near, far]
      # Moving the wall or the poster changes the picture, so the claims say what must stay in it.
      goal: claims
      claim:
        - {wrong-pixels: {at-most: 20}}
        - {pixel: [175, 110], owner: poster}
        - {pixel: [320, 255], owner: poster}
        - {pixel: [293, 170], owner: post}
        - {pixel: [80, 150], owner: wall}
        - {pixel: [420, 180], owner: wall}
        - {pixel: [240, 60], owner: wall}
        - {pixel: [240, 290], owner: wall}
        - {pixel: [60, 330], owner: pavement}
      solution:
        frame: &mended
          - clear: *sky
          - set: {depth-func: greater-equal}
          - draw: *pavement
          - draw: wall
          - draw: *post
          - draw: {mesh: poster, set: {depth-bias: {constant: 1, slope: 1}}}
    hints:
      - The poster and the wall lie in exactly the same plane. No amount of precision can put one in front.
      - The poster needs a small head start in the depth test. That is what depth bias is for.
      - Here greater is nearer, so the bias must be positive. Try 1 for both terms of the poster's depth bias.
    because: Rounding errors no longer choose between the poster and the wall, and the post still beats both.
    claim:
      - {scene: {frame: [{clear: *sky}, {set: {depth-func: greater-equal}}, {draw: wall}, {draw: *post}, {draw: {mesh: poster, translate: [0, 0, 0.001]}}]}, wrong-pixels: {at-most: 20}}
      - {scene: {frame: [{clear: *sky}, {set: {depth-func: greater-equal}}, {draw: wall}, {draw: *post}, {draw: {mesh: poster, set: {depth-test: false}}}]}, wrong-pixels: {at-least: 300}}

  - id: cause
    say: |
      With no gap, rounding errors chose the winner in A: [z-fighting](term:z-fighting). A [depth bias](term:depth-bias) nudges the poster's depths to settle it in B. The tutorial's was negative, which here pushed the poster into the wall.

      **A poster in its wall's plane needs a bias towards the eye, and reversed z flips the sign of both terms.**
    scene: {frame: *mended}
    captions: [no bias, with a bias]
    compare: {frame: *broken}
    show: code
    claim: {wrong-pixels: 0}
