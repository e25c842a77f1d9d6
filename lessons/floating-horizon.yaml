zstep: 1
title: The floating horizon
summary: Hiding the lines of a graph with just two numbers for each column of pixels.
chapter: Solid objects
position: 120
minutes: 10

canvas: {width: 480, height: 360}
camera: {eye: [0, 8, 16], target: [0, 0.7, 0], ortho-height: 9.6, near: 8, far: 28}
meshes:
  ripple:
    surface:
      y: 4.4 * cos(1.7 * sqrt(x^2 + z^2)) / (1 + 0.55 * (x^2 + z^2))
      u: [-6, 6]
      v: [6, -6]
    samples: [161, 41]
    as: lines
    color: [0.55, 0.92, 1]
frame:
  - &clear {clear: {color: [0.05, 0.07, 0.14], depth: 1}}
  - &horizon {set: {depth-test: false, horizon: true}}
  - draw: ripple

pages:
  - id: tangle
    say: |
      This is the graph of a height, y = f(x, z), shaped like a ripple on a pond. Each line is a slice: z stays fixed while x runs from left to right.

      It is hard to read, because slices behind the peak show straight through it.
    notes: Ask which lines a solid ripple would hide. Pen plotters had this problem, and could not paint over a line.
    scene:
      frame: &plain [*clear, {set: {depth-test: false}}, {draw: ripple}]
    claim: {rejected: 0}

  - id: test-on
    say: The [depth test](term:depth-test) hides things for us elsewhere, so now it is on. The slices are drawn from near to far, and have just reached the top of the peak.
    notes: The depth buffer shows the reason. It holds thin lines, with the clear value between them.
    scene:
      frame: [*clear, {draw: ripple}]
    at: {draw: ripple, triangle: 3359}
    play: end
    ask: Will the lines behind the peak disappear?
    choices:
      - text: Yes, they are farther away
        because: They are, but a line loses only at pixels where something nearer was drawn.
      - text: No, they will still show
        right: true
        because: A far line is rejected only at the pixels that it shares with a near one.
      - text: Only if they are drawn first
        because: In either order, the pixels between the near lines hold no depth to hide them.
    hints: Which pixels does a line write its depth to?
    because: There is no surface between the lines, so there is nothing to hide behind.
    claim: {at: end, passed: {at-least: 18000}, rejected: {at-most: 2000}}

  - id: two-numbers
    say: |
      The [floating horizon](term:floating-horizon) uses no depths. It draws the slices from near to far, and keeps each column's highest and lowest line so far: its upper and lower horizon.

      The surface must fill the band between those two. So a later line shows only above or below that band.
    notes: The nearest slice is white, the second blue. Have the class name the band's ends in a few columns.
    scene: &small
      canvas: {width: 16, height: 12}
      camera: none
      meshes:
        slices:
          vertices:
            - [0, 10.4, 0.2]
            - [16, 10.4, 0.2]
            - [0, 8.6, 0.5]
            - [2, 8.6, 0.5]
            - [8, 2.3, 0.5]
            - [14, 8.6, 0.5]
            - [16, 8.6, 0.5]
            - [0, 5.4, 0.8]
            - [16, 5.4, 0.8]
          lines: [[0, 1], [2, 3], [3, 4], [4, 5], [5, 6], [7, 8]]
          colors:
            - &white [1, 1, 1]
            - *white
            - &blue [0.25, 0.5, 0.95]
            - *blue
            - *blue
            - *blue
            - *blue
            - &pink [1, 0.55, 0.75]
            - *pink
      frame: [*clear, *horizon, {draw: slices}]
    at: {set: 1}
    play: {to: {draw: slices, triangle: 4}, speed: 8}
    claim: {at: {draw: slices, triangle: 4}, rejected: 0}

  - id: outside
    say: |
      The flat white slice and the blue hill are done. Now the farthest slice, in pink, sets off along row 5.

      In column 2, the band so far runs from row 8 to row 10.
    scene: *small
    at: {draw: slices, triangle: 5, pixel: [2, 5]}
    ask: What happens to the pink slice in column 2?
    predict: outcome
    hints: Is row 5 inside the band, or outside it?
    because: It lies above the band, so it shows. The top of the band floats up to row 5, which gives the method its name.
    claim:
      - {outcome: pass}
      - {pixel: [2, 8], owner: slices}
      - {pixel: [2, 10], owner: slices}
      - {pixel: [2, 7], owner: clear}
      - {pixel: [2, 11], owner: clear}

  - id: inside
    say: |
      Now take the whole pink slice, which will run all along row 5. In each column the band runs from the blue hill down to the white slice in row 10, and it includes both.
    notes: Most of the rejected pixels are empty. That is what the depth test could not do.
    scene: *small
    at: {draw: slices, triangle: 5}
    overlay: outcomes
    ask: Pick every pixel where the pink slice is hidden.
    pick-all: rejected
    hints: Find where the hill crosses row 5, on each side.
    because: From one slope to the other, row 5 is inside the band. The line is hidden there even at pixels where nothing was drawn.
    claim:
      - {at: {draw: slices, triangle: 5, pixel: [8, 5]}, outcome: horizon-fail, owner: clear}
      - {pixel: [8, 10], owner: slices}

  - id: backwards
    say: |
      Here is the ripple with the horizon on, but something is wrong: most of its peak has been cut away.
    try: Press Play to watch the slices arrive, then select the draw in the Edit tab.
    notes: The method trusts the order completely. A real plotting program reverses its loop when the view turns.
    scene:
      frame: [*clear, *horizon, {draw: {mesh: ripple, rotate: [0, 180, 0]}}]
    ask: Make the near slices hide the far ones, and keep the peak upright.
    challenge:
      allow: [rotate, depth-test, horizon]
      # Any turn will do that leaves the first slice in front, the peak upright and the horizon at work.
      goal: claims
      claim:
        - {at: {draw: ripple, triangle: 80}, distance: {at-most: 17}}
        - {at: {draw: ripple, triangle: 3279}, distance: {at-least: 16, at-most: 16.1}, outcome: pass}
        - {rejected: {at-least: 2500}}
      solution:
        frame: [*clear, *horizon, {draw: ripple}]
    hints:
      - The method takes whatever comes first to be nearest. Which slice comes first here?
      - The ripple has been turned round. Set its rotation about y to 0.
    because: The slices now arrive from near to far, so the band holds only what really is in front.
    claim:
      - {pixel: [220, 120], owner: clear}
      - {scene: {frame: [*clear, *horizon, {draw: ripple}]}, pixel: [220, 120], owner: ripple}

  - id: torus
    say: |
      Now a torus, facing you and sliced into circles from near to far. The nearest circle is drawn. The others are wider, on the outside, or narrower, towards the hole.
    notes: The band assumes one unbroken stretch of surface in each column. A column through the hole has two.
    scene: &ring
      camera: {eye: [0, 0, 5], target: [0, 0, 0], ortho-height: 3, near: 3, far: 7}
      meshes:
        torus:
          # v counts the slices, which lie in turn on the outer and the inner half of the tube.
          surface:
            x: (1 + 0.35 * sin(cos(pi * v) * v * pi / 24)) * sin(u)
            y: (1 + 0.35 * sin(cos(pi * v) * v * pi / 24)) * cos(u)
            z: 0.35 * cos(v * pi / 24)
            u: [0, 6.2831853]
            v: [0, 24]
          samples: [97, 25]
          as: lines
          color: [1, 0.7, 0.85]
        body: {shape: torus, tube: 0.335, samples: [97, 33], color: [0.13, 0.16, 0.27]}
      frame: &ring-frame [*clear, *horizon, {draw: {mesh: torus, rotate: [20, 0, 0]}}]
    at: {draw: torus, triangle: 95}
    play: end
    ask: Which lines will the floating horizon wrongly hide?
    choices:
      - text: The wider circles
        because: They lie above and below the first circle, outside the band, so they show.
      - text: None, as the order is right
        because: The order is right, but look at what the band covers after just one circle.
      - text: The narrower circles
        right: true
        because: They fall between the first circle's top and bottom.
    hints: In a middle column, where are the highest and the lowest line so far?
    because: The band stretches right across the hole, as if the torus were a solid disc.
    claim: {at: {draw: torus, pixel: [240, 290]}, outcome: horizon-fail}

  - id: remember
    say: |
      In A, a dark solid torus fills the [depth buffer](term:depth-buffer) first, and the lines are tested against it. In B, the horizon loses the inner side.

      **Two numbers a column are enough for a height graph; a shape with a hole needs more, such as a depth for every pixel.**
    notes: On this canvas the horizon keeps 960 numbers, and the depth buffer 172,800. That saving was the method's attraction.
    scene: *ring
    captions: [depth buffer, floating horizon]
    compare: &solid
      frame:
        - *clear
        - draw: {mesh: body, rotate: [110, 0, 0]}
        - draw: {mesh: torus, rotate: [20, 0, 0]}
    select: [240, 290]
    claim:
      - {owner: clear, pixels: 172800}
      - {scene: *solid, owner: torus}
      - {pixel: [0, 1], index: 480}

terms:
  - id: floating-horizon
    term: Floating horizon
    meaning: A way to hide lines in a graph of heights. Slices are drawn from near to far, and a pixel shows only if it is above or below all that its column holds so far.
