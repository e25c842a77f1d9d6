zstep: 1
title: Double buffering
summary: Why a turning cube flickers, and how a second buffer hides the work.
chapter: Whole frames
position: 190
minutes: 10

canvas: {width: 160, height: 120}
camera: {eye: [0, 0, 8], fov-y: 27, near: 5, far: 11}
meshes:
  cube:
    vertices: [[-1, -1, -1], [1, -1, -1], [1, 1, -1], [-1, 1, -1], [-1, -1, 1], [1, -1, 1], [1, 1, 1], [-1, 1, 1]]
    lines: [[0, 1], [1, 2], [2, 3], [3, 0], [0, 4], [1, 5], [2, 6], [3, 7], [4, 5], [5, 6], [6, 7], [7, 4]]
    color: [0.5, 1, 0.8]
animation: {frames: 360, interval-ms: 20}
frame:
  - &clear {clear: {color: black, depth: 1}}
  - &cube {draw: {mesh: cube, rotate: [30, 25, 0], rotate-per-frame: [0, 1, 0]}}
  - present: copy

pages:
  - id: flicker
    say: |
      This wire cube has 12 edges. Many times a second, it turns 1° and is drawn afresh. Each such picture is a [frame](term:frame).

      But some edges are missing. **In motion, the picture flickers.**
    try: Press Play to see it in slow motion.
    notes: Warn the class before playing. Anyone who is sensitive to flicker can step with Triangle » instead.
    scene: &single
      frame: [*clear, *cube]
    at: {draw: cube, triangle: 6}
    play: {to: {frame: 8, draw: cube, triangle: 6}, speed: 1200}
    claim:
      - {primitives: 12, tested: {at-most: 350}}
      - {at: end, tested: {at-least: 550}}
      # How far the first edge moves in eight frames fixes the turn.
      - {at: {draw: cube, triangle: 0}, distance: 9.635}
      - {at: {frame: 8, draw: cube, triangle: 0}, distance: 9.674}

  - id: caught
    say: |
      Each frame [clears](term:clear) the buffer, then draws the edges one by one. The screen reads that same buffer on its own schedule, and does not wait.
    try: Answer, then press Play; the picture will blink.
    notes: Every finished frame is correct. The fault lies only in when the screen looks.
    scene: *single
    play: {to: {frame: 1, draw: cube, triangle: 3}, speed: 100}
    show: commands
    ask: The screen reads the buffer four edges into the next frame. What do you see?
    choices:
      - text: The old cube, complete
        because: There is only one buffer, and the clear has wiped the old cube from it.
      - text: Four edges, and nothing else
        right: true
        because: The screen shows whatever the buffer holds at that moment.
      - text: Four new edges and eight old ones
        because: That would need the old edges to survive, but each frame begins with a clear.
    hints: What does a frame do before it draws its first edge?
    because: Each time the screen looks, it catches a different part of the cube. That is the flicker.
    claim:
      - {at: {frame: 1, clear: 1}, pixel: [72, 49], color: black}
      - {at: end, pixel: [72, 49], owner: cube}

  - id: two-buffers
    say: |
      So keep two buffers. The screen shows only the [front buffer](term:front-buffer). All drawing goes to the [back buffer](term:back-buffer), out of sight. When the frame is finished, a [present](term:present) command puts it on show.

      The back buffer still flickers, but the front one holds steady.
    try: Press Play.
    notes: Only colour is doubled. The screen never shows the depth buffer, so one is enough.
    at: {frame: 1, draw: cube, triangle: 6}
    play: {to: {frame: 8}, speed: 1200}
    show: commands

  - id: blank-screen
    say: This program has both buffers and all three commands, but its screen stays black.
    try: Drag the commands in the Edit tab.
    notes: Draw, present, clear works too, since the clear then prepares the next frame.
    scene:
      frame: [*cube, *clear, {present: copy}]
    ask: Get a whole cube on to the screen in every frame.
    challenge:
      allow: [order, depth-test]
      goal: solution-picture
      claim: {at: {present: 1}, tested: {at-least: 550}}
      solution:
        frame: [*clear, *cube, {present: copy}]
    hints:
      - A present shows whatever the back buffer holds at that moment.
      - Nothing should wipe the cube between its draw and the present.
    because: Nothing now wipes the cube between its draw and the present, so the screen gets it whole.
    claim: {pixel: [72, 49], color: black}

  - id: copy
    say: |
      One way to present is to **copy** every pixel from back to front. Here the first frame drew a block on the left. The second cleared, drew it on the right, and now presents.

      The block has a red of 1, and the background a red of 0.
    notes: A copy costs one write for each pixel, in every frame.
    scene: &blocks
      canvas: {width: 16, height: 12}
      camera: none
      animation: {frames: 2, interval-ms: 500}
      meshes: &block
        block:
          vertices: [[1, 4, 0.5], [3, 4, 0.5], [3, 8, 0.5], [1, 8, 0.5]]
          triangles: [[0, 1, 2], [0, 2, 3]]
          color: [1, 0.7, 0.2]
      frame: [*clear, &jump {draw: {mesh: block, translate: [2, 0, 0], translate-per-frame: [8, 0, 0]}}, {present: copy}]
    at: {frame: 1, present: 1}
    select: [3, 5]
    ask: After the copy, how much red is in the back buffer's selected pixel?
    predict: red
    hints: A copy changes the front buffer. Does it change the back one?
    because: The back buffer is untouched, so it still holds the second frame. Both buffers have the block on the right.
    claim:
      - {red: 0}
      - {pixel: [11, 5], red: 1}
      - {at: {frame: 0}, red: 1}

  - id: swap
    say: |
      The other way is to **swap**: the two buffers trade roles, and no pixel moves. It is the same moment again, with the first frame on show and the second ready.
    notes: A swap costs the same at any size. Real APIs may leave the back buffer's contents undefined after a present.
    scene:
      <<: *blocks
      frame: [*clear, *jump, {present: swap}]
    at: {frame: 1, present: 1}
    select: [3, 5]
    ask: After the swap, how much red is in the back buffer's selected pixel?
    predict: red
    hints: The new back buffer is the one that was on show a moment ago.
    because: It holds the first frame, with the block on the left. After a swap you draw on top of an older picture, unless you clear.
    claim:
      - {red: 1}
      - {pixel: [11, 5], red: 0}

  - id: trail
    say: |
      This program never clears, because the block is meant to leave a trail. Four frames should leave four blocks, but the screen shows only two. In motion, the blocks flicker.
    notes: Each buffer collects every other frame. Programs that redraw only what has changed meet this fault.
    scene:
      canvas: {width: 16, height: 12}
      camera: none
      animation: {frames: 4, interval-ms: 500}
      meshes: *block
      frame: [&walk {draw: {mesh: block, translate-per-frame: [4, 0, 0]}}, {present: swap}]
    at: {frame: 3}
    ask: Make the whole trail show, and keep both buffers.
    challenge:
      allow: [present, depth-test, depth-write]
      goal: solution-picture
      claim: {at: {frame: 3, present: 1}, pixel: [13, 5], red: 1}
      solution:
        frame: [*walk, {present: copy}]
    hints:
      - The missing blocks were drawn. Which buffer are they in?
      - Use the kind of present that leaves the back buffer as it is.
    because: After a copy, the back buffer still holds the whole trail, so each frame adds to it.
    claim:
      - {pixel: [1, 5], red: 0}
      - {pixel: [5, 5], red: 1}
      - {pixel: [9, 5], red: 0}
      - {pixel: [13, 5], red: 1}

  - id: remember
    say: |
      A program that clears and redraws everything can use either kind of present.

      **Draw out of sight, and show a frame only when it is finished.**
    try: "Press Play to see the cube as its user would: one finished frame after another."
    notes: Presenting while the screen is part-way through reading can still split the picture. That is tearing, which zstep does not simulate.
    scene:
      frame: [*clear, *cube, {present: swap}]
    play: {to: {frame: 359}, whole-frames: true}
    claim: {at: {frame: 3}, wrong-pixels: 0}

terms:
  - id: back-buffer
    term: Back buffer
    meaning: The render buffer that a program draws into, out of sight, while the screen shows the front buffer.
  - id: front-buffer
    term: Front buffer
    meaning: The buffer of colours that the screen is showing.
  - id: present
    term: Present
    meaning: The command that puts a finished frame on show, by copying the back buffer to the front one or by swapping the two.
