zstep: 1
title: My sprite has a box around it
summary: A gem should float in front of the scenery, but it comes in a dark rectangle.
chapter: The clinic
position: 380
minutes: 4

canvas: {width: 16, height: 12}
meshes:
  # A rectangle, as a sprite is: a solid diamond, then four corners with alpha 0.
  gem:
    vertices: [[8, 1, 0.3], [12, 6, 0.3], [8, 11, 0.3], [4, 6, 0.3],
               [8, 1, 0.3], [12, 6, 0.3], [8, 11, 0.3], [4, 6, 0.3],
               [12, 1, 0.3], [12, 11, 0.3], [4, 11, 0.3], [4, 1, 0.3]]
    triangles: [[0, 1, 3], [1, 2, 3], [4, 8, 5], [5, 9, 6], [6, 10, 7], [7, 11, 4]]
    colors: ["#fffbe0", "#ffb830", "#f06a20", "#ffe060",
             &clear [0, 0, 0, 0], *clear, *clear, *clear, *clear, *clear, *clear, *clear]
  hill: {vertices: [[-6, 12, 0.6], [4, 5.2, 0.6], [24, 12, 0.6]], color: "#2f7d4a"}
  sky:  {vertices: [[0, 0, 0.9], [16, 0, 0.9], [16, 12, 0.9], [0, 12, 0.9]], triangles: [[0, 1, 2], [0, 2, 3]], color: "#5fa8dc"}
frame:
  - clear: {color: "#141a2a", depth: 1}
  - draw: {mesh: gem, set: {blend: alpha}}
  - draw: hill
  - draw: sky

pages:
  - id: symptom
    say: |
      > “My gem is a sprite: a small picture on a rectangle. Its corners have [alpha](term:alpha) 0, so they are completely clear, and [blending](term:blending) is on. Why is there a dark box around it?”

      Compare the picture marked *Should look like*.
    notes: Ask where the box's colour comes from. It is the clear colour, so the corners really have painted nothing.
    show: truth
    claim:
      - {wrong-pixels: {at-least: 35}}
      - {pixel: [4, 9], color: "#141a2a"}
      - {at: {draw: gem, pixel: [4, 9]}, outcome: pass, color: "#141a2a"}

  - id: mend
    say: There is more than one way to mend the scene.
    try: Click a corner of the box and read the History tab, then mend the scene in the Edit tab.
    notes: The alpha test passes, and so does drawing the gem last. Switching its depth write off lets the scenery paint over the whole gem.
    select: [4, 9]
    show: [edit, history, truth]
    ask: Get rid of the box, and keep the gem.
    challenge:
      allow: [order, alpha-test, depth-write, blend]
      solution:
        frame: &mended
          - clear: {color: "#141a2a", depth: 1}
          - draw: {mesh: gem, set: {blend: alpha, alpha-test: 0.5}}
          - draw: hill
          - draw: sky
    hints:
      - Look at the gem in the depth buffer. What shape is it there?
      - The clear corners change no colour, but they write their depth, so the hill and the sky are rejected behind them.
      - Make the gem discard alpha below 0.5. Or draw the gem last.
    because: The scenery now reaches the corner pixels, with no invisible depth in its way.
    claim:
      - {at: {draw: hill, pixel: [4, 9]}, outcome: depth-fail, stored-by: gem}
      - {at: {draw: sky, pixel: [4, 1]}, outcome: depth-fail, stored-by: gem}
      - {scene: {frame: [{clear: {color: "#141a2a", depth: 1}}, {draw: hill}, {draw: sky}, {draw: {mesh: gem, set: {blend: alpha}}}]}, wrong-pixels: 0}
      - {scene: {frame: [{clear: {color: "#141a2a", depth: 1}}, {draw: {mesh: gem, set: {blend: alpha, depth-write: false}}}, {draw: hill}, {draw: sky}]}, pixel: [8, 4], owner: sky}

  - id: cause
    say: |
      The corners painted nothing, yet wrote their depth and kept the scenery out. The [alpha test](term:alpha-test) discards such [fragments](term:fragment) before they touch either buffer, so it works in any order.

      **Invisible is not absent: a fragment with alpha 0 still writes depth unless you discard it.**
    notes: Drawing last mends one sprite. With many overlapping sprites they would need sorting, which the alpha test avoids.
    scene: {frame: *mended}
    select: [4, 9]
    show: history
    claim:
      - {wrong-pixels: 0}
      - {at: {draw: gem, pixel: [4, 9]}, outcome: alpha-fail, depth: 1}
