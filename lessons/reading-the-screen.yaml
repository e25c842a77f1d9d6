zstep: 1
title: Reading the screen
summary: A pixel, a colour as three numbers, and how to watch a picture being drawn.
chapter: The test
position: 5
minutes: 3
short-route: true
practice: order

canvas: {width: 12, height: 9}
meshes:
  sea:
    vertices: [[0, 6, 0.8], [12, 6, 0.8], [12, 9, 0.8], [0, 9, 0.8]]
    triangles: [[0, 1, 2], [0, 2, 3]]
    color: [0, 0.3, 0.8]
  sail: {vertices: [[4, 0.6, 0.3], [10.2, 7, 0.3], [4, 7, 0.3]], color: [1, 1, 0]}
frame:
  - clear: {color: [0.6, 0.8, 1]}
  - set: {depth-test: false}
  - draw: sea
  - draw: sail

pages:
  - id: pixel
    title: Pixels
    say: |
      A picture is a grid of small squares, called [pixels](term:pixel). This one has 12 columns and 9 rows.

      A pixel is named (column, row), counting from 0 at the top left. The grid is the [render buffer](term:render-buffer), and one whole picture is a [frame](term:frame).
    try: A blue word explains itself, and so do most labels in this window. Click one.
    notes: This lesson takes three minutes. With a class that knows pixels and colours, go straight to the next.
    ask: What does pixel (2, 7) show?
    choices:
      - text: The sky
        because: That is (7, 2). The column comes first.
      - text: The sea
        right: true
      - text: The sail
        because: The sail begins in column 4.
    hints: Go along the top to 2, and then down to 7.
    because: Column 2, row 7 is in the sea. Rows count downwards.
    claim:
      - {pixel: [2, 7], owner: sea, pixels: 108}
      - {pixel: [7, 2], owner: clear}
      - {pixel: [3, 5], owner: clear}
      - {pixel: [4, 5], owner: sail}

  - id: colour
    title: Colours
    say: |
      Each pixel holds one [colour](term:colour), written as three numbers: how much red, green and blue light it gives, from 0 to 1.

      So (0, 0, 0) is black, and (1, 0, 0) is red. The sea is (0, 0.3, 0.8): mostly blue.
    ask: Red and green light together look yellow. Which colour is the sail?
    choices:
      - text: (1, 0, 1)
        because: That is red and blue, which look purple.
      - text: (1, 1, 1)
        because: All three together look white.
      - text: (1, 1, 0)
        right: true
    hints: The order is red, green, blue.
    because: All the red, all the green, and no blue.
    claim:
      - {pixel: [5, 4], color: [1, 1, 0]}
      - {pixel: [2, 7], color: [0, 0.3, 0.8]}

  - id: steps
    title: Steps
    say: |
      A program makes a frame with commands. A [clear](term:clear) fills every pixel with one colour. A [draw](term:draw) paints one shape, a triangle at a time and a pixel at a time.

      Here nothing has been done yet, and you can take it step by step.
    try: Press **Pixel ›** a few times, and **‹ Pixel** to go back. **Triangle »** finishes a triangle, and **Play** runs on.
    at: start
    claim: {at: end, primitives: 3}

  - id: card
    title: The card
    say: |
      The [card](term:test-card) tells what the latest step did. The sail's first triangle, number 0, covered the pixel in the orange ring, and its colour was written there.

      Later, each new colour will have to pass a test first. Here that test is switched off. Switches like this are called the [state](term:state), and the card shows them in its corner.
    at: {draw: sail, pixel: [5, 6]}
    claim: {outcome: pass, color: [1, 1, 0]}

  - id: timeline
    title: The timeline
    say: |
      The [timeline](term:timeline) lists the frame's commands in order: the clear, a *set* that changes the state, and the two draws.

      Under a draw is a tick for each of its pixels. A tick stands up if the pixel passed, and hangs down if the test rejected it. With the test off, all pass.
    try: The timeline runs along the bottom. Click or drag on it to go to any step.
    notes: A slide has no timeline. F2 shows the whole window.
    at: {draw: sea}
    claim: {at: end, rejected: 0}

  - id: history
    title: History
    say: |
      A pixel's [history](term:history) lists all that happened to it. The marked pixel was cleared, and then the sea painted it, and then the sail.

      The number beside each colour is a [depth](term:depth), which says how far away something is. Each shape brings one, the [incoming](term:incoming) depth. With the [depth test](term:depth-test) off, the pixel does not keep it, so its own stays 1.
    try: Click any other pixel to see its history.
    select: [5, 6]
    show: history
    claim: {writes: 2, owner: sail}

  - id: change
    title: Your turn
    say: You can change a scene, and it is drawn again at once.
    try: In the Edit tab, pick “draw sail”. Type three numbers for its colour, and press Enter.
    ask: Make the sail white.
    challenge:
      allow: color
      goal: solution-picture
      solution: {meshes: {sail: {color: [1, 1, 1]}}}
    hints: White is all of the red, the green and the blue.
    because: White is (1, 1, 1).

  - id: remember
    title: To remember
    say: |
      **A picture is drawn one pixel at a time, and any pixel can tell you how it got its colour.**

terms:
  - id: pixel
    term: Pixel
    meaning: One of the small squares that make up a picture. Pixel (x, y) is in column x and row y, counted from 0 at the top left.
  - id: render-buffer
    term: Render buffer
    meaning: The memory that holds the picture being drawn, with one colour for each pixel.
  - id: frame
    term: Frame
    meaning: One complete picture of an animation, and the commands that make it.
  - id: colour
    term: Colour
    meaning: Three numbers from 0 to 1, for the red, green and blue light of a pixel. (0, 0, 0) is black, and (1, 1, 1) is white.
  - id: clear
    term: Clear
    meaning: A command that fills a whole buffer with one value, ready for a new picture.
  - id: draw
    term: Draw
    meaning: A command that paints one shape into the render buffer.
  - id: test-card
    term: Test card
    meaning: The view that tells what the latest step did, and why.
  - id: state
    term: State
    meaning: The switches that say how draws are done, such as whether the depth test is on. A set command changes them for the draws after it.
  - id: timeline
    term: Timeline
    meaning: The frame's commands, in order. Under a draw, a tick stands up for each pixel that passed, and hangs down for each that was rejected. In a large picture one tick stands for many.
  - id: history
    term: History
    meaning: All that happened at one pixel in one frame, in order. Each row has what the pixel held before, what came in, and what it held after.
