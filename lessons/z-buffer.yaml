zstep: 1
title: The z-buffer
summary: Keep a depth for every pixel, and the nearest surface wins in any order.
chapter: The test
position: 20
minutes: 10
short-route: true

canvas: {width: 16, height: 12}
meshes:
  gold: {vertices: [[1, 1, 0.3], [11, 4, 0.3], [2, 11, 0.3]], color: "#ffc94a"}
  blue: {vertices: [[5, 1, 0.7], [15.6, 2, 0.7], [6, 11.6, 0.7]], color: "#3d7fe0"}
  pink:
    vertices: [[4, 6, 0.5], [14, 6, 0.5], [14, 9, 0.5], [4, 9, 0.5]]
    triangles: [[0, 1, 2], [0, 2, 3]]
    color: "#f2809b"
frame:
  - clear: &clear {color: "#141a2b", depth: 1}
  - draw: gold
  - draw: blue
  - draw: pink

pages:
  - id: first-but-in-front
    title: A depth for every pixel
    say: |
      The gold triangle on the left was drawn first, yet nothing has painted over it.

      The reason is the second grid: the [depth buffer](term:depth-buffer), or z-buffer, since programs call depth z. For each [pixel](term:pixel) it remembers the [depth](term:depth) of the nearest thing drawn there so far. Smaller is nearer.
    notes: Have the class match the three shapes to the three numbers in the depth buffer.
    zoom: [0, 0, 16, 12]
    depth-range: &range [0, 1]
    claim:
      - {wrong-pixels: 0}
      - {pixel: [7, 4], owner: gold, depth: 0.3, tests: 2}

  - id: clear
    title: The clear
    say: |
      We are back at the start. A [clear](term:clear) fills the [render buffer](term:render-buffer) with the background colour, and the depth buffer with 1.

      The 1 is the farthest depth there is. It means "nothing here yet", and anything nearer can take the pixel.
    notes: Ask what would be drawn after a clear to 0. Nothing in this scene would.
    at: {clear: 1}
    show: commands
    depth-range: *range
    claim: {pixel: [7, 4], depth: 1, owner: clear}

  - id: fragments
    title: Fragments
    say: |
      A triangle starts as three [vertices](term:vertex), its corners. The [rasterizer](term:rasterizer) finds the pixels that it covers, and makes a [fragment](term:fragment) for each: a candidate for that pixel, with a depth.

      Each fragment is given a colour and tested. Only if it passes is it written.
    try: Watch both buffers fill, and follow the loop in the Commands tab.
    notes: "Put the stages on the board: vertices, rasterizer, shading, depth test, blend and write. Both buffers fill together."
    at: {clear: 1}
    play: {to: {draw: gold}, speed: 8}
    show: commands
    depth-range: *range
    claim: {at: {draw: gold}, rejected: 0}

  - id: test
    title: The test
    say: |
      The [depth test](term:depth-test) asks one question: is the [incoming](term:incoming) fragment's depth less than or equal to the [stored](term:stored) one? If so, it passes. If not, it is rejected.

      Now the blue triangle arrives.
    at: {draw: blue, pixel: [7, 4]}
    overlay: outcomes
    show: side
    depth-range: *range
    ask: At (7, 4), what happens to blue's fragment?
    predict: outcome
    hints: The card shows both depths. Which is nearer?
    because: Blue's 0.7 is farther than the stored 0.3. It is rejected, and neither buffer changes.
    claim: {incoming: 0.7, stored: 0.3, outcome: depth-fail}

  - id: write
    title: The write
    say: |
      A fragment that passes stores its colour and its depth. That [depth write](term:depth-write) sets the mark for later fragments to beat.

      Next comes a pink bar at depth 0.5. It covers all the marked pixels.
    notes: "The row has all three cases: behind gold, in front of blue, and over the background."
    at: {draw: pink}
    play: end
    select: [9, 6]
    show: side
    depth-range: *range
    ask: Fill in the depths after the bar is drawn.
    grid: [6, 6, 6, 1]
    hints: At each pixel, compare 0.5 with the number already there. The nearer one stays.
    because: Gold's 0.3 stays. Blue's 0.7 and the background's 1 both lose to 0.5.
    claim:
      - {at: {draw: pink, pixel: [6, 6]}, incoming: 0.5}
      - {pixel: [6, 6], depth: 0.3}
      - {pixel: [11, 6], depth: 0.5}
      - {at: {draw: blue}, pixel: [9, 6], depth: 0.7}
      - {at: {draw: blue}, pixel: [11, 6], depth: 1}

  - id: mend
    title: Your turn
    say: Someone has changed one setting, and the nearest triangle is painted over again.
    try: Select each draw in the Edit tab to see its settings.
    notes: Point at the depth buffer. Gold is in the picture, but has left no trace there.
    scene:
      frame:
        - clear: *clear
        - draw: {mesh: gold, set: {depth-write: false}}
        - draw: blue
        - draw: pink
    show: truth
    depth-range: *range
    ask: Bring the gold triangle back to the front.
    challenge:
      allow: [depth-test, depth-write, clear-depth]
      solution:
        frame: [{clear: *clear}, {draw: gold}, {draw: blue}, {draw: pink}]
    hints:
      - Look for gold's 0.3 in the depth buffer.
      - The test can only protect a depth that has been written.
    because: With its depth written, gold can turn away the farther fragments that come later.
    claim:
      - {wrong-pixels: {at-least: 12}}
      - {pixel: [3, 4], owner: gold, depth: 1}
      - {at: {draw: gold, pixel: [3, 4]}, incoming: 0.3}

  - id: index
    title: In memory
    say: |
      In memory, the depth buffer is one long list, row after row. A place in that list is called an index. Counting from 0, pixel (x, y) is at index

      **x + y × width**

      This buffer is 16 wide and 12 high.
    notes: Multiplying by the height is a common slip, and goes unnoticed on a square canvas. Make x and y whole numbers first.
    select: [7, 4]
    at: {draw: gold, pixel: [7, 4]}
    depth-range: *range
    ask: What is the index of pixel (7, 4)?
    predict: index
    hints: Four full rows come before it. How many pixels are in each?
    because: Four rows of 16 make 64, and 7 more make 71.
    claim:
      - {index: 71, pixels: 192}
      - {pixel: [0, 1], index: 16}

  - id: memory
    title: Its size
    say: |
      A depth buffer commonly takes 4 bytes of memory for each pixel. At 800×600, as here, that is 1.92 million bytes, or 1.92 MB.

      A 4K screen, 3840×2160, has about 8.3 million pixels.
    scene:
      canvas: {width: 800, height: 600}
      frame:
        - clear: *clear
        - draw: {mesh: gold, scale: [50, 50, 1]}
        - draw: {mesh: blue, scale: [50, 50, 1]}
        - draw: {mesh: pink, scale: [50, 50, 1]}
    show: precision
    depth-range: *range
    ask: How big is the depth buffer at 4K?
    choices:
      - text: About 8 MB
        because: That would be one byte a pixel. Each takes four.
      - text: It depends on how many triangles are drawn
        because: Each pixel keeps only its nearest depth, however many triangles cover it.
      - text: About 33 MB
        right: true
        because: 8.3 million pixels take 4 bytes each.
    hints: There is one stored depth for each pixel.
    because: The size is width × height × 4 bytes, for three triangles or three million.
    claim:
      - {depth-bytes: 1920000}
      - {scene: {canvas: {width: 3840, height: 2160}, frame: [{draw: gold}]}, pixels: 8294400, depth-bytes: 33177600}
      - {pixel: [0, 1], index: 800}

  - id: resize
    title: A new size
    say: |
      Every pixel needs its own depth. So when a window changes size, a program must remake its depth buffer to match the render buffer, and use the new width in the index.
    try: On this page the picture fills its view. Resize the window or turn your phone, and watch **Depth memory** change in the Numbers tab.
    scene:
      canvas: {width: 320, height: 240, follow-view: true}
      camera: {eye: [8, 6, 0], target: [8, 6, 1], up: [0, -1, 0], ortho-height: 12, near: 0, far: 1}
    show: precision
    depth-range: *range
    claim: {wrong-pixels: 0}

  - id: remember
    title: To remember
    say: |
      A draws gold last and B draws it first, yet no pixel differs. That holds whenever the surfaces are solid and their stored depths differ.

      **Clear, then test and write each fragment: the nearest wins, whenever it arrives.**
    notes: Equal depths and see-through surfaces are the two exceptions. Each has its own lesson.
    captions: [gold last, gold first]
    compare: &reversed
      frame: [{clear: *clear}, {draw: pink}, {draw: blue}, {draw: gold}]
    depth-range: *range
    claim:
      - {wrong-pixels: 0}
      - {scene: *reversed, wrong-pixels: 0}

terms:
  - id: depth-buffer
    term: Depth buffer (z-buffer)
    meaning: Memory that holds one depth for each pixel, normally that of the nearest surface drawn there so far.
  - id: fragment
    term: Fragment
    meaning: One triangle's candidate for one pixel, with a depth and a colour. Many fragments may compete for a pixel.
  - id: rasterizer
    term: Rasterizer
    meaning: The stage that finds which pixels a triangle covers, and makes a fragment for each.
  - id: vertex
    term: Vertex
    meaning: A corner of a triangle. The plural is vertices.
  - id: depth-test
    term: Depth test
    meaning: Comparing a fragment's depth with the one stored at its pixel, to decide whether the fragment is kept.
  - id: incoming
    term: Incoming depth
    meaning: The depth that a fragment brings to the test. It is mixed from the depths of its triangle's corners.
  - id: stored
    term: Stored depth
    meaning: The depth that the depth buffer holds at a pixel when a fragment arrives. The clear left it there, or an earlier fragment.
  - id: depth-write
    term: Depth write
    meaning: Storing the depth of a fragment that has passed. It can be switched off while the test stays on.
