zstep: 1
title: Cutouts
summary: How an invisible corner can hide a house, and the test that throws it away.
chapter: Transparency
position: 150
minutes: 8

canvas: {width: 16, height: 12}
meshes:
  tree:
    vertices: [[6, 1, 0.3], [2, 9, 0.3], [10, 9, 0.3],                      # leaves
               [5, 9, 0.3], [7, 9, 0.3], [7, 12, 0.3], [5, 12, 0.3],        # trunk
               [6, 1, 0.3], [2, 1, 0.3], [2, 9, 0.3], [10, 9, 0.3], [10, 1, 0.3],   # clear corners
               [5, 9, 0.3], [5, 12, 0.3], [2, 12, 0.3], [7, 9, 0.3], [7, 12, 0.3], [10, 12, 0.3]]
    colors: [&leaf "#1f7a45", *leaf, *leaf, &bark "#54341f", *bark, *bark, *bark,
             &no [1, 1, 1, 0], *no, *no, *no, *no, *no, *no, *no, *no, *no, *no]
    triangles: [[0, 1, 2], [3, 4, 5], [3, 5, 6], [7, 8, 9], [7, 10, 11],
                [9, 12, 13], [9, 13, 14], [15, 10, 17], [15, 17, 16]]
  house:
    vertices: [[7, 7, 0.6], [15, 7, 0.6], [15, 12, 0.6], [7, 12, 0.6], [11.1, 2.8, 0.6], [6.3, 7, 0.6], [16, 7, 0.6]]
    colors: [&wall "#f5d58a", *wall, *wall, *wall, &roof "#c8452f", *roof, *roof]
    triangles: [[0, 1, 2], [0, 2, 3], [4, 5, 6]]
frame: &broken
  - clear: &sky {color: [0.42, 0.65, 0.86], depth: 1}
  - set: {blend: alpha}
  - draw: tree
  - draw: house

pages:
  - id: bitten-house
    say: |
      Games often draw a tree as a cutout: a picture on a flat, rectangular card. Around the tree the card has [alpha](term:alpha) 0, which makes it invisible.

      But something has sliced off the left of the house. Look for the culprit in the [depth buffer](term:depth-buffer).
    notes: The heatmap shows the whole card. A real cutout takes its alpha from a texture; here it comes from vertex colours.
    show: truth
    claim:
      - {wrong-pixels: {at-least: 12}}
      - {pixel: [8, 10], color: [0.42, 0.65, 0.86], depth: 0.3}

  - id: invisible-write
    say: |
      The card is at depth 0.3. Each pixel that it covers gets a [fragment](term:fragment), visible or not.

      This one has alpha 0, so [blending](term:blending) leaves the sky's colour as it was.
    notes: Expect the answer 1. "Nothing was drawn" is true of the colour only.
    at: {draw: tree, pixel: [8, 10]}
    ask: What depth does pixel (8, 10) hold after this fragment?
    predict: depth
    hints: Blending only works on colours. The fragment is still tested, and depth writes are on.
    because: It passes and writes 0.3. Blending never stops a depth write, even at alpha 0.
    claim: {incoming: 0.3, stored: 1, depth: 0.3, color: [0.42, 0.65, 0.86]}

  - id: roof-arrives
    say: |
      Now comes the roof of the house, outlined. It lies behind the card, at depth 0.6.
    notes: Afterwards, point out the crosses that stand on plain sky.
    at: {draw: house, triangle: 2}
    overlay: outcomes
    ask: Pick every pixel where the roof will be rejected.
    pick-all: rejected
    hints: Ignore the colours. Which pixels inside the outline hold a depth below 0.6?
    because: The invisible part of the card rejects the roof just as the leaves do.
    claim: {at: {draw: house, pixel: [9, 5]}, incoming: 0.6, outcome: depth-fail, stored-by: tree, color: [0.42, 0.65, 0.86]}

  - id: alpha-test
    say: |
      The [alpha test](term:alpha-test) runs before the [depth test](term:depth-test). It discards any fragment whose alpha is below a threshold, here 0.5. A discarded fragment changes nothing.

      The tree has been drawn that way.
    notes: In a shader this is a discard statement. Step back through the card to see its invisible fragments thrown away.
    scene:
      frame: &tested
        - clear: *sky
        - draw: {mesh: tree, set: {alpha-test: 0.5}}
        - draw: house
    at: {draw: house, pixel: [8, 10]}
    select: [8, 10]
    show: history
    ask: What happens to the house at (8, 10) this time?
    predict: outcome
    hints: Did the card's invisible fragment get as far as writing its depth?
    because: The invisible fragment was discarded, so the pixel still held 1. The depth buffer now has a tree in it, not a rectangle.
    claim:
      - {outcome: pass, stored: 1, wrong-pixels: 0}
      - {at: {draw: tree, pixel: [8, 10]}, outcome: alpha-fail}
      # The threshold lies between these two alphas.
      - {scene: {meshes: {tree: {color: [1, 1, 1, 0.49]}}}, at: {draw: tree, pixel: [6, 6]}, outcome: alpha-fail}
      - {scene: {meshes: {tree: {color: [1, 1, 1, 0.51]}}}, at: {draw: tree, pixel: [6, 6]}, outcome: pass}

  - id: crossed-cards
    say: |
      To look solid from every side, this tree is two cards that cross at the trunk. The first card's invisible corners cut into the second.

      The camera moves round the tree, and a mend must hold all the way.
    try: Press Play to move the camera.
    notes: Swapping the cards mends the first frame, but fails once the camera has moved round. Crossing cards defeat sorting, just as crossing panes did.
    scene:
      canvas: {width: 320, height: 240}
      camera: {eye: [6.2, 3.6, 2.6], target: [0, 1.7, 0], fov-y: 43, near: 1, far: 30, orbit-per-frame: -1}
      animation: {frames: 46, interval-ms: 50}
      meshes:
        grass: {shape: plane, color: "#d5dc9a"}
        dark: &card
          vertices: [[0, 4, 0], [-1.8, 0.8, 0], [1.8, 0.8, 0],
                     [-0.2, 0.8, 0], [0.2, 0.8, 0], [0.2, 0, 0], [-0.2, 0, 0],
                     [0, 4, 0], [-1.8, 4, 0], [-1.8, 0.8, 0], [1.8, 0.8, 0], [1.8, 4, 0],
                     [-0.2, 0.8, 0], [-0.2, 0, 0], [-1.8, 0, 0], [0.2, 0.8, 0], [0.2, 0, 0], [1.8, 0, 0]]
          colors: [&fir "#55b866", *fir, *fir, *bark, *bark, *bark, *bark,
                   *no, *no, *no, *no, *no, *no, *no, *no, *no, *no, *no]
          triangles: [[0, 1, 2], [3, 4, 5], [3, 5, 6], [7, 8, 9], [7, 10, 11],
                      [9, 12, 13], [9, 13, 14], [15, 10, 17], [15, 17, 16]]
          color: [0.4, 0.55, 0.55]
        light: {<<: *card, color: white}
      frame:
        - clear: *sky
        - draw: &grass {mesh: grass, scale: 4, translate: [0, -0.02, 0]}
        - set: {blend: alpha}
        - draw: dark
        - draw: &light {mesh: light, rotate: [0, 90, 0]}
    show: truth
    ask: Make both cards show in full, in every frame.
    challenge:
      allow: [order, depth-write, alpha-test, blend]
      slack: 20
      solution:
        frame:
          - clear: *sky
          - draw: *grass
          - set: {blend: alpha, alpha-test: 0.5}
          - draw: dark
          - draw: *light
    hints:
      - Each card is partly in front of the other, so no order is far to near.
      - The leaves should write depth, and the invisible corners should not. Which setting of each card tells them apart?
    because: With their invisible fragments discarded, cutouts behave like opaque shapes, and need no sorting.
    claim: {wrong-pixels: {at-least: 1000}}

  - id: soft-edges
    say: |
      This puff of smoke is blended. Its alpha fades from 1 in the middle to 0 at the rim.

      Suppose that we switch blending off, and use an alpha test of 0.5 instead.
    notes: Leaves, fences and grass suit the alpha test. Smoke and glass still need blending, and so sorting.
    scene:
      canvas: {width: 160, height: 120}
      meshes:
        smoke:
          vertices: [[80, 60, 0.3], [136, 60, 0.3], [128, 88, 0.3], [108, 108, 0.3], [80, 116, 0.3], [52, 108, 0.3],
                     [32, 88, 0.3], [24, 60, 0.3], [32, 32, 0.3], [52, 12, 0.3], [80, 4, 0.3], [108, 12, 0.3], [128, 32, 0.3]]
          colors: [white, *no, *no, *no, *no, *no, *no, *no, *no, *no, *no, *no, *no]
          triangles: [[0, 1, 2], [0, 2, 3], [0, 3, 4], [0, 4, 5], [0, 5, 6], [0, 6, 7],
                      [0, 7, 8], [0, 8, 9], [0, 9, 10], [0, 10, 11], [0, 11, 12], [0, 12, 1]]
      frame:
        - clear: &night {color: [0.08, 0.1, 0.18], depth: 1}
        - draw: {mesh: smoke, set: {blend: alpha}}
    captions: [alpha test, blended]
    compare:
      frame: &hard
        - clear: *night
        - draw: {mesh: smoke, set: {alpha-test: 0.5}}
    ask: What will the puff look like?
    choices:
      - text: The same, but half as bright
        because: The threshold is only compared with alpha. It never scales a colour.
      - text: Smaller and solid, with a hard edge
        right: true
      - text: Soft at the rim, with a hole in the middle
        because: The middle has the highest alpha, so it is the part that is kept.
    hints: Think of one fragment with alpha 0.4 and one with 0.6. What does each write?
    because: Each fragment is kept whole or thrown away, as A shows. Soft things still need blending, as in B.
    claim:
      - {scene: {frame: *hard}, pixel: [104, 60], color: white}
      - {scene: {frame: *hard}, pixel: [112, 60], owner: clear}

  - id: remember
    say: |
      The same card, blended (A) and alpha-tested (B). The tree went first both times.

      **An invisible fragment still writes its depth, unless you discard it.**
    scene: {frame: *tested}
    captions: [blended, alpha test]
    compare: {frame: *broken}
    select: [8, 10]
    show: code
    claim: {wrong-pixels: 0}

terms:
  - id: alpha-test
    term: Alpha test
    meaning: A test that discards a fragment whose alpha is below a threshold, so that it writes neither colour nor depth.
