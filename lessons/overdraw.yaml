zstep: 1
title: Overdraw
summary: The same picture can cost twice the work. Order and a pre-pass cut the waste.
chapter: Precision and cost
position: 180
minutes: 10

canvas: {width: 16, height: 12}
meshes:
  sky:
    vertices: [[0, 0, 0.9], [16, 0, 0.9], [16, 12, 0.9], [0, 12, 0.9]]
    triangles: &quad [[0, 1, 2], [0, 2, 3]]
    color: "#9fd0f5"
  hill: {vertices: [[5.2, 0.3, 0.7], [22, 12, 0.7], [-7, 12, 0.7]], color: "#5b679e"}
  house:
    vertices: [[6, 6, 0.5], [14, 6, 0.5], [14, 12, 0.5], [6, 12, 0.5], [10, 1.7, 0.5], [4.7, 6, 0.5], [15.3, 6, 0.5]]
    colors: [&wall "#f5d58a", *wall, *wall, *wall, &roof "#c8452f", *roof, *roof]
    triangles: [[0, 1, 2], [0, 2, 3], [4, 5, 6]]
  hedge:
    vertices: [[1, 9, 0.3], [11, 9, 0.3], [11, 12, 0.3], [1, 12, 0.3]]
    triangles: *quad
    color: "#17573a"
frame: &far-first
  - clear: &clear {color: black, depth: 1}
  - draw: sky
  - draw: hill
  - draw: house
  - draw: hedge

pages:
  - id: wasted-paint
    say: |
      This picture is drawn from far to near. It comes out right, but it takes 425 colour writes to fill 192 pixels.

      Colouring a pixel that is later painted over is called [overdraw](term:overdraw). In a game, each colour may take a long lighting calculation.
    notes: Nothing is wrong with this picture. The fault is in the bill.
    at: start
    play: end
    claim: {at: end, passed: 425, pixels: 192, wrong-pixels: 0}

  - id: count-writes
    say: |
      The order is sky (depth 0.9), hill (0.7), house (0.5), hedge (0.3). All four cover pixel (8, 10).

      That count of [fragments](term:fragment) at a pixel is its [depth complexity](term:depth-complexity).
    notes: After the answer, the overlay shows every pixel's depth complexity.
    select: [8, 10]
    show: history
    overlay: complexity
    ask: How many times is a colour written to (8, 10)?
    predict: writes
    hints: A fragment writes if it is nearer than everything before it.
    because: Each is nearer than the last, so all four pass. Three of those colours are never seen.
    claim:
      - {tests: 4, writes: 4}
      - {at: {draw: hill, pixel: [8, 10]}, stored: 0.9, incoming: 0.7}
      - {at: {draw: hedge, pixel: [8, 10]}, stored: 0.5, incoming: 0.3}

  - id: best-order
    say: |
      These shapes are [opaque](term:opaque) and at different depths, so the [depth test](term:depth-test) gives the same picture in any order. The work is not the same.
    notes: This is the painter's algorithm backwards. It need not be exact, since a slip costs only time.
    show: side
    select: [8, 10]
    ask: Put the draws in the order that writes the fewest colours.
    order: fewest-writes
    hints: A rejected fragment writes nothing. What has to be there already for it to be rejected?
    because: From near to far, every hidden fragment arrives after the one that hides it.
    claim:
      - {pixel: [8, 10], tests: 4, wrong-pixels: 0}

  - id: near-first
    say: |
      Now the order is hedge, house, hill, sky. The same 425 fragments are tested, and together they cover all 16 × 12 pixels.
    notes: Depth complexity belongs to the scene and the view. Overdraw also depends on the order.
    scene:
      frame: &near-first
        - clear: *clear
        - draw: hedge
        - draw: house
        - draw: hill
        - draw: sky
    overlay: overdraw
    ask: How many of the fragments pass?
    predict: passed
    hints: At any one pixel, how many can pass if the nearest comes first?
    because: One for each pixel, which makes 192. The other 233 are rejected.
    claim: {tested: 425, passed: 192, rejected: 233, covered-pixels: 192}

  - id: early-z
    say: |
      Rejection saves little if the fragment's colour has already been worked out. So graphics cards test first when they can, and shade only the fragments that pass. This is [early z](term:early-z).
    notes: Early z may never change the result. A shader that can discard rules out the early depth write, but not the early rejection.
    at: start
    play: end
    overlay: overdraw
    ask: Back in the far-to-near order, how much shading does early z save?
    choices:
      - text: All the hidden fragments
        because: When the sky is tested, the hill is not there yet. The test cannot see the future.
      - text: Only the hidden parts of the sky
        because: The sky goes first, into a cleared buffer, so all of it passes.
      - text: None
        right: true
    hints: Early z skips rejected fragments. How many does this order reject?
    because: Far to near, all 425 pass and are shaded. Near to far, early z skips 233 of them.
    claim:
      - {at: end, rejected: 0, passed: 425}
      - {at: end, scene: {frame: *near-first}, rejected: 233}

  - id: pre-pass
    say: |
      The side view shows two triangles that cross, so neither order is near to far.

      A [depth pre-pass](term:depth-pre-pass) draws everything twice. The first pass, shown here, has colour writes off, so it needs no shading. It leaves the picture empty, but the nearest depth in every pixel.
    notes: The price is that every triangle is rasterized twice. It pays when shading is expensive.
    scene:
      meshes: &crossed
        gold: {vertices: [[0.4, 0.2, 0.2], [15.6, 5.9, 0.8], [0.4, 11.8, 0.2]], color: "#f5c04a"}
        blue: {vertices: [[15.6, 0.2, 0.2], [15.6, 11.8, 0.2], [0.4, 6.1, 0.8]], color: "#3f6fd0"}
      frame: &pre-pass
        - clear: *clear
        - set: {depth-func: less, color-write: false}
        - draw: gold
        - draw: blue
        - set: {depth-func: equal, color-write: true}
        - draw: gold
        - draw: blue
    at: start
    play: {set: 2}
    select: [10, 6]
    show: side
    claim:
      - {at: {draw: blue}, writes: 0, color: black}
      - {at: {draw: blue, pixel: [10, 6]}, outcome: pass, stored-by: gold}
      - {at: {draw: blue, pixel: [5, 6]}, outcome: depth-fail, stored-by: gold}

  - id: second-pass
    say: |
      The last two draws are the second pass, with colour writes on. It should colour only the fragments that won the first pass. Instead it draws nothing.
    notes: Switching colour on in the first pass brings the picture back, and the overdraw with it, so the challenge refuses that.
    scene:
      meshes: *crossed
      frame:
        - clear: *clear
        - set: {depth-func: less, color-write: false}
        - draw: gold
        - draw: blue
        - set: {color-write: true}
        - draw: gold
        - draw: blue
    select: [10, 6]
    show: [history, truth]
    ask: Bring the picture back, with no pixel coloured twice.
    challenge:
      allow: [depth-func, depth-test, depth-write, color-write]
      claim:
        - {pixel: [5, 6], writes: 1}
        - {pixel: [10, 6], writes: 1}
        - {pixel: [1, 6], writes: 1}
        - {pixel: [14, 6], writes: 1}
      solution: {frame: *pre-pass}
    hints:
      - In the pixel's history, compare the winner's depth in the second pass with the stored one.
      - A depth is never less than itself. Change the compare function of the last two draws.
    because: Equal or less-equal lets a visible fragment through when it meets its own depth. Hidden ones still fail.
    claim: {wrong-pixels: {at-least: 100}, writes: 0}

  - id: remember
    say: |
      One picture, with 425 colour writes in A (far to near) and 192 in B (near to far). Glass cannot share this saving: it still goes last, from far to near.

      **Draw opaque things from near to far, so that hidden fragments are rejected before they are shaded.**
    scene: {frame: *near-first}
    captions: [far to near, near to far]
    compare: {frame: *far-first}
    select: [8, 10]
    show: history
    claim:
      - {passed: 192, wrong-pixels: 0}
      - {scene: {frame: *far-first}, passed: 425}

terms:
  - id: overdraw
    term: Overdraw
    meaning: Writing a colour to the same pixel more than once in a frame. With opaque surfaces, all but the last write are wasted.
  - id: depth-complexity
    term: Depth complexity
    meaning: The number of fragments that land on a pixel, whether they pass or not.
  - id: early-z
    term: Early z
    meaning: Running the depth test before a fragment's colour is worked out, so that rejected fragments are never shaded. The picture does not change.
  - id: depth-pre-pass
    term: Depth pre-pass
    meaning: Drawing the scene once for depth alone, so that a second pass shades only the fragments that are seen.
