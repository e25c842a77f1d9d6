zstep: 1
title: Sorting transparency
summary: Glass behind glass needs an order of its own, and sometimes there is none.
chapter: Transparency
position: 140
minutes: 12
practice: [order, test, glass]

canvas: {width: 16, height: 12}
meshes:
  post:
    vertices: [[11, 0, 0.4], [13, 0, 0.4], [13, 12, 0.4], [11, 12, 0.4]]
    triangles: &quad [[0, 1, 2], [0, 2, 3]]
    color: [0.9, 0.9, 0.85]
  amber:
    vertices: [[1, 1, 0.2], [12, 1, 0.2], [12, 9, 0.2], [1, 9, 0.2]]
    triangles: *quad
    color: [1, 0.7, 0, 0.5]
  blue:
    vertices: [[3, 2.8, 0.6], [15.6, 8.1, 0.6], [4.2, 11.8, 0.6]]
    color: [0, 0.4, 1, 0.5]
frame:
  - clear: {color: black, depth: 1}
  - draw: post
  - set: {blend: alpha}
  - draw: amber
  - draw: blue

pages:
  - id: missing-glass
    say: |
      The white post is [opaque](term:opaque): no light gets through it. It is drawn first, as it should be. Then come a near amber pane and a far blue triangle, both of glass.

      Yet the blue glass stops dead at the amber pane. It fails the [depth test](term:depth-test) there. A shows how it should look, and B what we get.
    notes: This is the last lesson's fault again, with glass as the victim. "Opaque first" is only half of the cure.
    select: [6, 6]
    show: side
    compare: true-picture
    claim:
      - {wrong-pixels: {at-least: 20}}
      - {at: {draw: blue, pixel: [6, 6]}, outcome: depth-fail, stored-by: amber}

  - id: writes-off
    say: |
      Switch [depth writes](term:depth-write) off for the glass, and blue passes. It is [blended](term:blending): half its own colour, plus half of the pixel's.

      Amber has left a red of 0.5 here. The blue glass has a red of 0.
    notes: Ask which pane now looks nearer. When the alphas are equal, as here, the last one blended has the bigger share.
    scene:
      frame: &near-first
        - clear: {color: black, depth: 1}
        - draw: post
        - set: {blend: alpha, depth-write: false}
        - draw: amber
        - draw: blue
    at: {draw: blue, pixel: [6, 6]}
    select: [6, 6]
    show: history
    ask: How much red ends up in pixel (6, 6)?
    predict: red
    hints: Blue brings no red, and keeps half of what was there.
    because: It is 0.25, but should be 0.5. Blue has dimmed the amber as if blue were in front.
    claim:
      - {outcome: pass, red: 0.25}
      - {at: {draw: amber}, pixel: [6, 6], color: [0.5, 0.35, 0]}
      - {scene: {sort: {by: object, opaque-first: true}}, at: end, pixel: [6, 6], red: 0.5, wrong-pixels: 0}

  - id: test-stays-on
    say: |
      The glass writes no depth now, but it is still tested against the [depth buffer](term:depth-buffer).

      The blue triangle, outlined, lies at depth 0.6. Smaller is nearer.
    notes: Students often mix up the two switches. With the test off too, the blue glass would tint the post in front of it.
    scene: {frame: *near-first}
    at: {draw: blue}
    overlay: outcomes
    ask: Pick every pixel where blue will be rejected.
    pick-all: rejected
    hints: Look at the depth buffer, not the colours. Where inside the outline is it below 0.6?
    because: Only the post wrote a depth, so only the post hides blue. That is why the test stays on.
    claim:
      - {at: {draw: blue, pixel: [12, 7]}, incoming: 0.6, outcome: depth-fail, stored-by: post}
      - {scene: {frame: [{draw: post}, {draw: {mesh: blue, set: {blend: alpha, depth-test: false}}}]}, pixel: [12, 7], owner: blue}

  - id: find-order
    say: |
      The amber pane is at depth 0.2, the post at 0.4 and the blue triangle at 0.6. Only the post writes its depth.
    notes: Two orders work. Blue, post, amber is plain far to near; post, blue, amber is what engines do, as it needs no sorting of opaque things.
    scene: {frame: *near-first}
    show: [side, truth]
    ask: Put the draws in an order that gives the right picture.
    order: true-picture
    hints: A pane can only tint what is already in the pixel.
    because: Each pane must come after everything behind it. The usual recipe is opaque things first, then glass from far to near.
    claim:
      - {at: {draw: amber, pixel: [11, 7]}, incoming: 0.2, stored: 0.4}
      - {at: {draw: blue, pixel: [11, 7]}, incoming: 0.6}
      - {scene: {frame: [{clear: {color: black, depth: 1}}, {draw: {mesh: blue, set: {blend: alpha, depth-write: false}}}, {draw: post}, {draw: {mesh: amber, set: {blend: alpha, depth-write: false}}}]}, wrong-pixels: 0}
      - {scene: {frame: [{clear: {color: black, depth: 1}}, {draw: post}, {draw: {mesh: blue, set: {blend: alpha, depth-write: false}}}, {draw: {mesh: amber, set: {blend: alpha, depth-write: false}}}]}, wrong-pixels: 0}

  - id: one-mesh
    say: |
      Engines sort whole objects, by the distance to their centres. That is switched on here.

      But this glass ring is one [mesh](term:mesh), and its dark far side is mostly blended over its bright near side.
    try: The sort is under **Scene settings** in the Edit tab.
    notes: Culling back faces tidies the ring, and games often settle for that, but it loses the far side that real glass shows.
    scene:
      canvas: {width: 320, height: 240}
      camera: {eye: [0, 1.7, 3.1], target: [0, -0.15, 0], near: 1, far: 10}
      lights: [{direction: [0.3, -0.7, -0.6]}]
      meshes:
        ring: {shape: torus, tube: 0.4, samples: [49, 25], color: [0.5, 0.95, 1, 0.55]}
      sort: {by: object}
      frame:
        - clear: {color: [0.08, 0.1, 0.18], depth: 1}
        - set: {blend: alpha, depth-write: false}
        - draw: {mesh: ring, rotate: [0, 60, 15]}
    show: truth
    ask: Make the ring match the picture marked *Should look like*.
    challenge:
      allow: [sort, depth-write, cull]
      slack: 40
      solution: {sort: {by: triangle}}
    hints:
      - Sorting a list of one object changes nothing.
      - Sort something smaller than objects.
    because: Its 2,304 triangles now go far to near. They need sorting again whenever the ring or the eye moves.
    claim: {wrong-pixels: {at-least: 3000}, primitives: 2304}

  - id: crossing
    say: |
      These two glass triangles pass through each other. Amber is nearer on the left, and blue on the right.

      Blue is drawn first, then amber.
    notes: Have the class predict what swapping the two draws does before you turn the page.
    scene:
      meshes: &crossed
        amber: {vertices: [[0.4, 0.2, 0.2], [15.6, 5.9, 0.8], [0.4, 11.8, 0.2]], triangles: [[0, 1, 2]]}
        blue: {vertices: [[15.6, 0.2, 0.2], [15.6, 11.8, 0.2], [0.4, 6.1, 0.8]]}
      frame: &blue-first
        - clear: {color: black, depth: 1}
        - set: {blend: alpha, depth-write: false}
        - draw: blue
        - draw: amber
    show: side
    overlay: wrong
    ask: Pick a pixel whose colour is wrong.
    pick-one: wrong
    hints: Amber is blended last everywhere. Where do the two overlap with amber behind?
    because: In the right half of the overlap blue is nearer, so it should have been blended last.
    claim:
      - {wrong-pixels: {at-least: 15}}
      - {at: {draw: amber, pixel: [5, 6]}, incoming: {at-most: 0.45}}
      - {at: {draw: blue, pixel: [5, 6]}, incoming: {at-least: 0.55}}
      - {at: {draw: amber, pixel: [10, 6]}, incoming: {at-least: 0.55}}
      - {at: {draw: blue, pixel: [10, 6]}, incoming: {at-most: 0.45}}

  - id: no-order
    say: |
      Swap the two draws, and the left half is wrong instead. No order of whole triangles can mend this.

      It does show why writes stay off. When the order is wrong, writing depth (A) loses the far glass altogether. Not writing it (B) only gives the wrong tint.
    notes: A true mend cuts the triangles along the crossing, or sorts each pixel's fragments.
    scene:
      meshes: *crossed
      frame:
        - clear: {color: black, depth: 1}
        - set: {blend: alpha, depth-write: false}
        - draw: amber
        - draw: blue
    captions: [glass writes depth, glass writes no depth]
    compare:
      frame: &writing
        - clear: {color: black, depth: 1}
        - set: {blend: alpha}
        - draw: amber
        - draw: blue
    select: [5, 6]
    show: side
    claim:
      - {wrong-pixels: {at-least: 15}, color: [0.25, 0.375, 0.5]}
      - {scene: {frame: *writing}, color: [0.5, 0.35, 0]}

  - id: remember
    say: |
      The first scene, before (A) and after (B). Sorting is enough for most glass, though not where different colours cross.

      **Draw opaque things first, then glass from far to near, with the depth test on and depth writes off.**
    scene:
      frame:
        - clear: {color: black, depth: 1}
        - draw: post
        - set: {blend: alpha, depth-write: false}
        - draw: blue
        - draw: amber
    captions: [before, after]
    compare:
      frame:
        - clear: {color: black, depth: 1}
        - draw: post
        - set: {blend: alpha}
        - draw: amber
        - draw: blue
    select: [6, 6]
    show: code
    claim: {wrong-pixels: 0}
