zstep: 1
title: A torus made of points
summary: The depth test needs no triangles, but it cannot fill the gaps between points.
chapter: Solid objects
position: 110
minutes: 10

# The built-in torus is x = (1 + a cos θ) sin φ, y = a sin θ, z = (1 + a cos θ) cos φ, where a is `tube`.
# A view 2.4 units high on 480 rows gives 200 pixels to the unit.
canvas: {width: 640, height: 480}
camera: {eye: [0, 0, 4], ortho-height: 2.4, near: 2.5, far: 5.5}
lights: [{direction: [1, -2, -2]}]
ambient: 0.25
meshes:
  torus: {shape: torus, tube: 0.3, as: points, samples: [720, 360], color: [1, 0.75, 0.85]}
frame:
  - &clear {clear: {color: [0.04, 0.05, 0.12], depth: 1}}
  - &torus {draw: {mesh: torus, rotate: [30, 0, 0]}}

pages:
  - id: threadbare
    say: |
      There is not one triangle in this picture. The torus is 259,200 separate points, each lit and then put through the [depth test](term:depth-test).

      That sounds like plenty, yet it looks like worn cloth. Where do the gaps come from?
    notes: Zoom in on the near side. The gaps show either the background or a surface that should be hidden.
    claim:
      - {primitives: 259200}
      - {covered-pixels: {at-most: 112000}}
      - {pixel: [300, 310], red: {at-most: 0.3}}

  - id: formula
    say: |
      Angle φ goes round the ring, and θ round the tube:

      x = (1 + 0.3 cos θ) sin φ\
      y = 0.3 sin θ\
      z = (1 + 0.3 cos θ) cos φ

      Each pair of angles gives a [sample](term:sample): a one-pixel point.
    notes: The tube's radius is a = 0.3. The torus is tilted 30° about x, with no perspective. The other pages draw it at 200 pixels to the unit; this one has larger pixels.
    scene:
      canvas: {width: 240, height: 180}
      ambient: 0.7
      meshes: {torus: {samples: [100, 30]}}
    at: {draw: torus, triangle: 400}
    play: end
    show: scene
    ask: Take 100 values of φ and 30 of θ. How many [fragments](term:fragment) does the whole torus make?
    predict: fragments
    hints: Think of two nested loops. Each turn of the inner one plots one pixel.
    because: 100 × 30 is 3,000 points, and each makes one fragment. Nothing fills the space between them.
    claim:
      - {primitives: 3000, fragments: 3000}
      # The first ring starts and ends at the front of the rim, whose distance fixes the tube and the tilt.
      - {at: {draw: torus, triangle: 0}, distance: 2.874}
      - {at: {draw: torus, triangle: 99}, distance: 2.874}

  - id: same-test
    zoom: [260, 280, 80, 60]
    say: |
      Back to the finer torus. It is drawn in order of angle, so near and far points arrive all mixed up.

      This point lands on a pixel that another has already taken. Smaller is nearer.
    notes: The test is the same as for triangles. It never learns what kind of shape a fragment came from.
    at: {draw: torus, pixel: [299, 310]}
    select: [299, 310]
    show: history
    ask: What happens to this point?
    predict: outcome
    hints: Compare the incoming depth with the stored one on the card.
    because: It is farther than the point that is already there, so it is rejected. The test needs only a pixel and a depth.
    claim: {outcome: depth-fail, stored-by: torus}

  - id: speck
    zoom: [260, 280, 80, 60]
    say: |
      The selected pixel lies in the bright near side of the ring, but it is dark. It shows a point from the underside, which ought to be hidden.
    notes: After the answer, compare this pixel's history with those of its bright neighbours.
    select: [300, 310]
    show: history
    ask: The depth test is on. How did a hidden point win?
    choices:
      - text: It was drawn after the nearer point
        because: With the test on, a farther point loses even when it comes last.
      - text: The two depths were rounded to the same number
        because: The two surfaces are far apart, and 24 bits tell them apart easily.
      - text: No nearer point landed here
        right: true
        because: The samples of the near surface fell on either side of this pixel.
    hints: The test can only compare the fragments that arrive.
    because: The hidden point was compared with the cleared depth, 1, and passed.
    claim:
      - {tests: 1, owner: torus, red: {at-most: 0.3}}
      - {at: {draw: torus, pixel: [300, 310]}, stored: 1, outcome: pass}
      - {pixel: [301, 310], red: {at-least: 0.6}}

  - id: spacing
    say: |
      The ring's outer rim is about 1,630 pixels long, and 720 samples are spread along it. That leaves more than two pixels from each to the next.
    notes: The rim is 2π × 1.3 × 200 pixels long. The tilt shortens it at the sides, but not at the front, which is why the holes are worst there.
    ask: What is the smallest of these counts that leaves no gaps along the rim?
    choices:
      - text: "900"
        because: Neighbours would still be nearly two pixels apart.
      - text: "1,440"
        because: Close, but that is fewer samples than pixels, so some pixels must go without.
      - text: "3,600"
        right: true
        because: Neighbours are then less than half a pixel apart.
      - text: "36,000"
        because: That works, but a tenth as many would do.
    hints: Every pixel along the rim needs at least one sample.
    because: To leave no holes, neighbouring samples must land less than a pixel apart, with some to spare on the slant.
    claim:
      - {pixel: [300, 310], red: {at-most: 0.3}}
      - {pixel: [301, 310], red: {at-least: 0.6}}
      # The rim has a radius of 260 pixels, and closes at its 720th sample.
      - {pixel: [59, 240], owner: clear}
      - {pixel: [60, 240], owner: torus}
      - {pixel: [579, 240], owner: torus}
      - {pixel: [580, 240], owner: clear}
      - {at: {draw: torus, triangle: 0}, distance: 2.874}
      - {at: {draw: torus, triangle: 360}, distance: 5.126}
      - {at: {draw: torus, triangle: 719}, distance: 2.874}

  - id: shrink
    say: More samples would close the gaps. But what counts is their spacing in pixels, and there is another way to change that.
    try: Select the draw in the Edit tab.
    notes: The check accepts a size from about 0.1 to 0.45. The lesson for the class is that a sampling is only good for one size on screen.
    ask: Make the torus look solid, with the samples that it has.
    challenge:
      allow: [size, depth-func, cull]
      goal: claims
      claim: {fragments: 259200, covered-pixels: {at-least: 900, at-most: 24000}, wrong-pixels: {at-most: 20}}
      solution:
        frame: [*clear, {draw: {mesh: torus, rotate: [30, 0, 0], scale: 0.35}}]
    hints:
      - No depth setting can help a pixel that gets no fragment.
      - Bring the samples closer together on screen. Try a size of about a third.
    because: The same samples now share far fewer pixels, so none is missed. Come closer, and the holes would open again.
    claim:
      - {scene: {frame: [*clear, {draw: {mesh: torus, rotate: [30, 0, 0], scale: 0.1}}]}, covered-pixels: {at-least: 900, at-most: 24000}, wrong-pixels: {at-most: 20}}
      - {scene: {frame: [*clear, {draw: {mesh: torus, rotate: [30, 0, 0], scale: 0.44}}]}, covered-pixels: {at-least: 900, at-most: 24000}, wrong-pixels: {at-most: 20}}

  - id: remember
    say: |
      At full size, 3,600 × 1,800 samples close every hole. That is 6,480,000 depth tests for about 117,000 pixels. Triangles are far cheaper, because the [rasterizer](term:rasterizer) fills them without gaps.

      **The depth test chooses among the fragments that arrive; it cannot supply a missing one.**
    notes: Click any pixel of the torus to see dozens of tests in its history. The same torus as 2,304 triangles makes about 230,000 fragments.
    scene:
      meshes: {torus: {samples: [3600, 1800]}}
    select: [300, 310]
    claim:
      - {fragments: 6480000, covered-pixels: {at-least: 116500, at-most: 117500}, red: {at-least: 0.6}}
      - {scene: {meshes: {torus: {as: triangles, samples: [49, 25]}}}, primitives: 2304, fragments: {at-least: 225000, at-most: 235000}}

terms:
  - id: sample
    term: Sample
    meaning: One point of a surface, found by putting particular values into its formula. The closer the samples lie, the smaller the gaps between them.
