zstep: 1
title: The picture vanishes after one frame
summary: A boat appears for an instant, and then there is only sky.
chapter: The clinic
position: 310
minutes: 4

canvas: {width: 16, height: 12}
animation: {frames: 4, interval-ms: 700}
meshes:
  hull: {vertices: [[2, 8, 0.2], [13, 8, 0.2], [11, 10, 0.2], [4, 10, 0.2]], triangles: [[0, 1, 2], [0, 2, 3]], color: "#e0603a"}
  sail: {vertices: [[7, 0.4, 0.3], [12.6, 8, 0.3], [7, 8, 0.3], [6, 2.2, 0.3], [6, 8, 0.3], [2.8, 8, 0.3]], color: "#fff6e0"}
  sea:  {vertices: [[0, 9, 0.8], [16, 9, 0.8], [16, 12, 0.8], [0, 12, 0.8]], triangles: [[0, 1, 2], [0, 2, 3]], color: "#143d6b"}
frame:
  - clear: {color: "#5fa8dc"}
  - set: {depth-func: less}
  - draw: hull
  - draw: sail
  - draw: sea

pages:
  - id: symptom
    say: |
      > “My boat shows for one [frame](term:frame), then it is gone for good. Nothing moves, and every frame runs exactly the same commands. How can the second differ from the first?”
    try: Press Play to see it go. Watch both buffers.
    notes: Ask what a frame can inherit from the one before it. The depth view still shows a boat when the picture does not.
    at: {frame: 0}
    play: {to: {frame: 3}, whole-frames: true}
    claim:
      - {wrong-pixels: 0}
      - {at: {frame: 1}, passed: 0, wrong-pixels: {at-least: 80}}
      - {at: {frame: 3}, passed: 0}

  - id: mend
    say: |
      This is the second frame, numbered 1.

      The boat will have to move one day, so no frame may depend on the one before.
    try: Click where the boat should be and read the History tab, then mend the commands in the Edit tab.
    notes: Less-equal on every draw brings the picture back, but only while nothing moves. The check refuses it.
    at: {frame: 1}
    select: [7, 8]
    show: [edit, history, truth]
    ask: Make every frame start afresh and show the boat.
    challenge:
      allow: [depth-func, depth-test, clear-color, clear-depth]
      claim: {at: {frame: 1, draw: hull, pixel: [7, 8]}, stored-by: clear}
      solution:
        frame: &mended
          - clear: {color: "#5fa8dc", depth: 1}
          - set: {depth-func: less}
          - draw: hull
          - draw: sail
          - draw: sea
    hints:
      - The hull arrives at depth 0.2 and is rejected. What depth does it meet, and who wrote that?
      - It meets its own depth from the frame before, and 0.2 is not less than 0.2.
      - The clear resets only the colour. Make it clear depth to 1 as well.
    because: Each frame now clears the depths too, so the boat never meets its own old ones.
    claim:
      - {at: {frame: 1, draw: hull, pixel: [7, 8]}, incoming: 0.2, stored: 0.2, stored-by: hull, outcome: depth-fail}
      - {scene: {frame: [{clear: {color: "#5fa8dc"}}, {draw: hull}, {draw: sail}, {draw: sea}]}, wrong-pixels: 0}

  - id: cause
    say: |
      The [clear](term:clear) wiped the colours but left the [depth buffer](term:depth-buffer) alone. Nothing had moved, so each surface tied with its own old depth, and under *less* a tie loses.

      **Clear depth as well as colour, every frame, or the picture hides behind its own past.**
    notes: The first frame works here because zstep's depth buffer starts at 1.
    scene: {frame: *mended}
    at: {frame: 1}
    select: [7, 8]
    show: history
    claim: {wrong-pixels: 0}
