zstep: 1
title: The stencil buffer
summary: Eight spare bits in each pixel cut out a window and draw an outline.
chapter: Whole frames
position: 210
minutes: 12

canvas: {width: 16, height: 12, depth-format: d24s8}
meshes:
  wall:
    vertices: [[0, 0, 0.3], [16, 0, 0.3], [16, 12, 0.3], [0, 12, 0.3]]
    triangles: &quad [[0, 1, 2], [0, 2, 3]]
    color: [0.36, 0.2, 0.2]
  window:
    vertices: [[4, 10, 0.3], [12, 10, 0.3], [12, 4.2, 0.3], [9.1, 1, 0.3], [6.9, 1, 0.3], [4, 4.2, 0.3]]
    triangles: [[0, 1, 2], [0, 2, 3], [0, 3, 4], [0, 4, 5]]
  sky:
    vertices: [[0, 0, 0.9], [16, 0, 0.9], [16, 12, 0.9], [0, 12, 0.9]]
    triangles: *quad
    color: [0.45, 0.7, 0.98]
  hill: {vertices: [[-4, 12, 0.7], [20, 12, 0.7], [5, 6.1, 0.7]], color: [0.2, 0.55, 0.3]}
  sun:
    vertices: [[12, 3.5, 0.8], [14.5, 6, 0.8], [12, 8.5, 0.8], [9.5, 6, 0.8]]
    triangles: *quad
    color: [1, 0.93, 0.5]
frame:
  - &clear {clear: {color: [0.07, 0.09, 0.16], depth: 1, stencil: 0}}
  - draw: wall
  - draw: {mesh: window, set: {color-write: false, depth-test: false, stencil: {func: always, ref: 1, pass: replace}}}
  - set: {depth-test: false, stencil: {func: equal, ref: 1}}
  - draw: sky
  - draw: sun
  - draw: hill

pages:
  - id: no-hole
    say: |
      This wall is one solid rectangle, with no hole in it. The sky, the sun and the hill are drawn after it with the [depth test](term:depth-test) off.

      In A, they cover the wall, as you would expect. In B, the same shapes stay inside a window. What holds them in?
    notes: Portals and mirrors use the same trick. Ask how else you could cut a sky to this shape.
    captions: [as you would expect, kept inside a window]
    compare: &spilt
      frame: [*clear, {draw: wall}, {set: {depth-test: false}}, {draw: sky}, {draw: sun}, {draw: hill}]
    claim:
      - {pixel: [1, 2], owner: wall}
      - {pixel: [7, 4], owner: sky}
      - {scene: *spilt, pixel: [1, 2], owner: sky}

  - id: mark
    say: |
      The [depth format](term:depth-format) D24S8 gives each pixel 24 bits of depth. The other 8 are the [stencil buffer](term:stencil-buffer): a number from 0 to 255 to use as you like.

      It is cleared to 0. Then the window's shape is drawn invisibly, writing no colour, just a stencil value of 1. The overlay shows the 1s.
    notes: The state is function always, reference 1, and replace on a pass. The window's triangles change neither colour nor depth.
    at: {draw: wall}
    play: {to: {draw: window}, speed: 14}
    overlay: stencil
    show: commands
    claim:
      - {at: {draw: window}, pixel: [7, 4], stencil: 1, owner: wall}
      - {at: {draw: window}, pixel: [1, 2], stencil: 0, depth-bytes: 768}

  - id: stencil-test
    say: |
      The stencil test compares a reference number with the pixel's stencil value, before any depth test. The sky's rule is: reference 1, function **equal**.

      This [fragment](term:fragment) of sky lands to the right of the window.
    notes: The comparison reads reference, function, stored value. The eight functions are those of the depth test.
    at: {draw: sky, pixel: [13, 5]}
    overlay: stencil
    ask: What happens to the sky at (13, 5)?
    predict: outcome
    hints: The window's shape did not cover this pixel, so it keeps the value from the clear.
    because: 1 is not equal to 0, so the stencil test rejects it and the wall stays.
    claim:
      - {outcome: stencil-fail, stencil: 0, owner: wall}
      - {at: {draw: sky, pixel: [7, 4]}, pixel: [7, 4], stencil: 1, outcome: pass}

  - id: sun
    say: The sky has filled exactly the marked pixels. The sun comes next, under the same rule, and it straddles the window's edge.
    at: {draw: sun}
    ask: Pick every pixel where the sun will appear.
    pick-all: passed
    hints: A pixel needs its centre inside the sun's outline, and a stencil value of 1. The blue sky shows where the 1s are.
    because: Only the sun's left half lands on 1s. One mask serves for any number of draws.
    claim:
      - {at: {draw: sun, pixel: [11, 5]}, outcome: pass, stencil: 1}
      - {at: {draw: sun, pixel: [12, 5]}, outcome: stencil-fail}

  - id: outline
    say: |
      A second use: an outline. A blue gem is drawn, and marks its pixels with 1. Then comes a larger yellow copy, the halo, with the depth test off. So far it just covers the gem.
    try: Select the halo in the Edit tab.
    notes: Equal with reference 0 works as well as not-equal with reference 1.
    scene:
      meshes: &jewels
        gem:
          vertices: [[8, 1.5, 0.6], [12.5, 6, 0.6], [8, 10.5, 0.6], [3.5, 6, 0.6]]
          triangles: *quad
          color: [0.2, 0.5, 0.95]
        halo:
          vertices: [[8, -0.5, 0.6], [14.5, 6, 0.6], [8, 12.5, 0.6], [1.5, 6, 0.6]]
          triangles: *quad
          color: [1, 0.88, 0.35]
        post:
          vertices: [[8, 0, 0.2], [11, 0, 0.2], [11, 12, 0.2], [8, 12, 0.2]]
          triangles: *quad
          color: [0.42, 0.27, 0.22]
      frame:
        - *clear
        - &gem {draw: {mesh: gem, set: {stencil: {func: always, ref: 1, pass: replace}}}}
        - draw: {mesh: halo, set: {depth-test: false, stencil: {func: always, ref: 1}}}
    ask: Make only the halo's rim show, round the gem.
    challenge:
      allow: [stencil, color-write]
      goal: solution-picture
      solution:
        frame:
          - *clear
          - *gem
          - &halo {draw: {mesh: halo, set: {depth-test: false, stencil: {func: not-equal, ref: 1}}}}
    hints:
      - The sky was drawn where the mark was. The halo needs the opposite.
      - Give the halo a stencil function that fails where the value is 1.
    because: The halo is rejected wherever the gem left its mark, and what remains is an outline.
    claim:
      - {pixel: [7, 5], owner: halo, stencil: 1}
      - {scene: {frame: [*clear, *gem, {draw: {mesh: halo, set: {depth-test: false, stencil: {func: equal, ref: 0}}}}]}, pixel: [7, 5], owner: gem}
      - {scene: {frame: [*clear, *gem, {draw: {mesh: halo, set: {depth-test: false, stencil: {func: equal, ref: 0}}}}]}, pixel: [3, 5], owner: halo}

  - id: behind
    say: |
      Now a post stands in front of the gem. A draw has three stencil actions, and the gem's are:

      - stencil test fails: **keep** the value
      - depth test fails: **keep** it
      - both pass: **replace** it with 1
    notes: Of the three buffers, only the stencil can be changed by a rejected fragment.
    scene: &hidden
      meshes: *jewels
      frame: [*clear, {draw: post}, *gem, *halo]
    at: {draw: gem, pixel: [10, 5]}
    play: {draw: gem}
    select: [10, 5]
    overlay: stencil
    ask: The gem, at depth 0.6, meets the post, at 0.2. What stencil value does this pixel hold afterwards?
    predict: stencil
    hints: Decide what the depth test does, then find that line. The buffer was cleared to 0.
    because: At (10, 5) the depth test fails, so the 0 is kept. As the rest of the gem is drawn, only its visible parts get a 1.
    claim: {incoming: 0.6, stored: 0.2, outcome: depth-fail, stencil: 0}

  - id: mend
    say: The outline should show through the post, so that the player can find the gem. But the halo has filled in all of the gem's hidden part.
    notes: Left as it is, this is a useful effect too. Games use it to show a character behind a wall.
    scene: *hidden
    select: [10, 5]
    ask: Leave only the outline on the post. The gem itself must stay behind it.
    challenge:
      allow: [stencil, depth-test, depth-write]
      goal: solution-picture
      solution:
        frame: &outlined
          - *clear
          - draw: post
          - draw: {mesh: gem, set: {stencil: {func: always, ref: 1, depth-fail: replace, pass: replace}}}
          - *halo
    hints:
      - The halo is doing as it was told. It is the gem's mark that has a piece missing.
      - Change the gem's “If depth fails” action.
    because: The gem now marks its whole shape, seen or not, so the halo stays out of all of it.
    claim: {owner: halo, stencil: 0}

  - id: remember
    say: |
      The window and the outline took the same two steps. One draw left a mark, and a later draw tested it.

      **The depth test asks what is nearest; the stencil test asks where you may draw.**
    notes: Clear the stencil buffer in every frame, along with depth, or old marks will go on masking.
    scene: {meshes: *jewels, frame: *outlined}
    select: [10, 5]
    show: [history, code]
    claim: {owner: post, stencil: 1}

terms:
  - id: stencil-buffer
    term: Stencil buffer
    meaning: A small whole number for each pixel, usually 8 bits stored beside its depth. One draw marks pixels in it, and later draws can be limited to the marked or the unmarked ones.
