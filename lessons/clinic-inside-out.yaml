zstep: 1
title: A mirrored model shows its inside
summary: One house is fine. Its mirror image has lost its front, and you can see the floor.
chapter: The clinic
position: 410
minutes: 4

canvas: {width: 320, height: 240}
camera: {eye: [0, 3.6, 8], target: [0, 1.1, 0], fov-y: 34, near: 1, far: 40}
lights: [{direction: [0.35, -0.7, -0.8]}]
ambient: 0.4
meshes:
  lawn: {shape: plane, color: "#3f9158"}
  house:
    vertices: [
      [-1, 0, 1], [1, 0, 1], [1, 1.5, 1], [0, 2.5, 1], [-1, 1.5, 1],                            # front
      [-1, 0, -1], [1, 0, -1], [1, 1.5, -1], [0, 2.5, -1], [-1, 1.5, -1],                       # back
      [1, 1.5, 1], [1, 1.5, -1], [0, 2.5, -1], [0, 2.5, 1], [-1, 1.5, 1], [-1, 1.5, -1],        # roof
      [-1, 0, 1], [1, 0, 1], [1, 0, -1], [-1, 0, -1],                                           # floor
      [-0.7, 0, 1.02], [-0.1, 0, 1.02], [-0.1, 1.1, 1.02], [-0.7, 1.1, 1.02],                   # door
      [0.2, 0.6, 1.02], [0.75, 0.6, 1.02], [0.75, 1.1, 1.02], [0.2, 1.1, 1.02]]                 # window
    triangles: [[0, 1, 2], [0, 2, 4], [4, 2, 3], [6, 5, 7], [7, 5, 9], [7, 9, 8],
                [1, 6, 7], [1, 7, 2], [5, 0, 4], [5, 4, 9],
                [10, 11, 12], [10, 12, 13], [14, 13, 12], [14, 12, 15],
                [16, 18, 17], [16, 19, 18], [20, 21, 22], [20, 22, 23], [24, 25, 26], [24, 26, 27]]
    colors: [&wall "#fff0d0", *wall, *wall, *wall, *wall, *wall, *wall, *wall, *wall, *wall,
             &roof "#d8502e", *roof, *roof, *roof, *roof, *roof,
             &floor "#6a4428", *floor, *floor, *floor,
             &door "#24487a", *door, *door, *door, *door, *door, *door, *door]
frame:
  - clear: {color: "#5fa8dc", depth: 1}
  - set: {cull: back}
  - draw: &lawn {mesh: lawn, scale: [12, 1, 6], translate: [0, -0.03, 1]}
  - draw: &left {mesh: house, rotate: [0, -12, 0], translate: [-1.7, 0, 0]}
  - draw: &right {mesh: house, scale: [-1, 1, 1], rotate: [0, 12, 0], translate: [1.7, 0, 0]}

pages:
  - id: symptom
    say: |
      > “I wanted a matching pair of houses, so I drew the same [mesh](term:mesh) again with its x scale at −1. The left one is fine. The right one has no front, and I am looking at its floor and back wall.”
    notes: Ask which faces of the right-hand house are visible. They are exactly those that face away.
    claim: {wrong-pixels: {at-least: 4000}}

  - id: mend
    say: The right-hand house must stay a mirror image.
    try: Click each house and compare them in the History tab, then mend the scene in the Edit tab.
    notes: Culling front faces passes, and so does culling none, at the price of more fragments. No depth setting can help.
    select: [238, 140]
    show: [edit, history, scene]
    ask: Show the outside of both houses.
    challenge:
      allow: [cull, depth-func, depth-test, order, scale]
      solution:
        frame: &mended
          - clear: {color: "#5fa8dc", depth: 1}
          - set: {cull: back}
          - draw: *lawn
          - draw: *left
          - draw: {<<: *right, set: {cull: front}}
    hints:
      - The missing front wall never reaches the depth test. Which earlier stage throws whole triangles away?
      - Culling back faces drops each triangle whose corners run clockwise in the picture. What does a mirror do to clockwise?
      - Make the second house cull front faces instead.
    because: The walls that face you now survive culling.
    claim:
      - {at: {draw: house, nth: 1, triangle: 0}, fate: kept}
      - {at: {draw: house, nth: 2, triangle: 0}, fate: culled}

  - id: cause
    say: |
      [Culling](term:culling) tells front from back by [winding](term:winding): the way a triangle's corners run in the picture. The negative scale reversed that, so the near walls were dropped and the far ones kept. Culling nothing also works, but draws more.

      **A mirror reverses winding, so a mirrored draw must cull the other side.**
    notes: Ask what a scale of (−1, −1, 1) would do. Two mirrors make a turn, so the winding is as it was.
    scene: {frame: *mended}
    claim:
      - {wrong-pixels: 0}
      - {at: {draw: house, nth: 2, triangle: 0}, fate: kept}
      - scene: {frame: [{clear: {color: "#5fa8dc", depth: 1}}, {draw: *lawn}, {draw: *left}, {draw: *right}]}
        wrong-pixels: 0
