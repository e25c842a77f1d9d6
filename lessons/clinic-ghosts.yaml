zstep: 1
title: Moving shapes leave holes behind
summary: A kite crosses the sky, and its old shapes are cut out of the scenery.
chapter: The clinic
position: 320
minutes: 4

canvas: {width: 16, height: 12}
animation: {frames: 3, interval-ms: 700}
meshes:
  sky:   {vertices: [[0, 0, 0.9], [16, 0, 0.9], [16, 12, 0.9], [0, 12, 0.9]], triangles: [[0, 1, 2], [0, 2, 3]], color: "#5fa8dc"}
  hill:  {vertices: [[-4, 12, 0.7], [9, 6.2, 0.7], [21, 12, 0.7]], color: "#2f7d4a"}
  kite:  {vertices: [[2.5, 2.9, 0.4], [5.1, 5.5, 0.4], [2.5, 10.2, 0.4], [-0.1, 5.5, 0.4]], triangles: [[0, 1, 2], [0, 2, 3]], color: "#ffd24a"}
  glass: {vertices: [[10, 8, 0.2], [15, 8, 0.2], [15, 12, 0.2], [10, 12, 0.2]], triangles: [[0, 1, 2], [0, 2, 3]], color: [0.85, 0.95, 1, 0.35]}
frame:
  - clear: {color: black, depth: 1, obey-masks: true}
  - set: {depth-write: true, blend: none}
  - draw: sky
  - draw: hill
  - draw: &kite {mesh: kite, translate-per-frame: [5, -1, 0]}
  - set: {depth-write: false, blend: alpha}
  - draw: glass

pages:
  - id: symptom
    say: |
      > “Since I added a pane of glass to my OpenGL game, my kite leaves black holes wherever it has been. And yes, I do clear depth every [frame](term:frame).”
    try: Press Play to watch the kite fly.
    notes: Ask why the holes are black and not yellow. The colour was cleared, so something else has survived.
    at: {frame: 0}
    play: {to: {frame: 2}, whole-frames: true}
    claim:
      - {wrong-pixels: 0}
      - {at: {frame: 2}, pixel: [3, 5], color: black, wrong-pixels: {at-least: 25}}

  - id: mend
    say: |
      This is the third frame, numbered 2.

      A *set* command stays in force until another changes it, even into the next frame.
    try: Click a hole and read the History tab, then mend the commands in the Edit tab.
    notes: In OpenGL the mend is glDepthMask(GL_TRUE) before glClear. Making the clear ignore the masks, as Vulkan's does, passes too.
    at: {frame: 2}
    select: [3, 5]
    show: [edit, history]
    ask: Make every frame start afresh, so that the kite leaves no holes. It must still write its depth.
    challenge:
      allow: [order, depth-func, clear-depth, clear-obey-masks]
      claim:
        - {at: {frame: 0}, pixel: [3, 5], depth: 0.4}
        - {at: {frame: 2, draw: sky, pixel: [3, 5]}, stored-by: clear}
      solution:
        frame: &mended
          - set: {depth-write: true, blend: none}
          - clear: {color: black, depth: 1, obey-masks: true}
          - draw: sky
          - draw: hill
          - draw: *kite
          - set: {depth-write: false, blend: alpha}
          - draw: glass
    hints:
      - In a hole, the sky loses to a depth that the kite wrote in an earlier frame. Why is that still there?
      - This clear obeys the write switches, or masks, as OpenGL's does. Are depth writes on when it runs?
      - The glass leaves depth writes off. Move the set that switches them on to before the clear, or stop the clear obeying masks.
    because: The clear now reaches the depth buffer, so the kite's old depths are gone before the sky is drawn.
    claim:
      - {at: {frame: 2, draw: sky, pixel: [3, 5]}, outcome: depth-fail, stored: 0.4, stored-by: kite}
      - {at: {frame: 2, clear: 1}, depth: 0.4}

  - id: cause
    say: |
      [Depth writes](term:depth-write) were switched off for the glass, rightly, and were still off when the next [clear](term:clear) came. So the kite's old depths stayed, and kept the scenery out.

      **In OpenGL a clear is a write too: switch depth writes back on before you clear.**
    notes: The glass is innocent, which is why this fault is hard to find. It lies in the state that one frame hands to the next.
    scene: {frame: *mended}
    at: {frame: 2}
    show: commands
    claim: {wrong-pixels: 0}
