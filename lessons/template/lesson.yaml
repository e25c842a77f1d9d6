# A zstep lesson. Keep it open in zstep while you edit: the window follows every save.
# docs/lesson-format.md describes every key, and "zstep check FILE" verifies the claims.
zstep: 1
title: My lesson
summary: One line for the lesson chooser.
minutes: 5

# With no camera, x and y are pixels from the top left corner, and z is the depth: 0 near, 1 far.
canvas: {width: 16, height: 12}
meshes:
  roof: {vertices: [[1, 2, 0.3], [11, 4, 0.3], [3, 11, 0.3]], color: orange}
  hill: {vertices: [[9, 1, 0.7], [15, 10, 0.7], [4, 9, 0.7]], color: steelblue}

# The commands, in order. "set" changes the render state, as in: - set: {depth-test: false}
frame:
  - clear: {color: black, depth: 1}
  - draw: roof
  - draw: hill

# Every page starts from the scene above. Progress is stored under a page's id, so keep ids stable.
pages:
  - id: look
    say: The hill is drawn last, but the roof is in front.
    # "try" is for hands-on instructions. Slides, worksheets and the HTML copy leave it out.
    try: Watch how that comes about, or take single steps with **Pixel ›**.
    at: start
    play: end

  # A question that the engine grades. The claim keeps the text honest if you move the triangles.
  - id: predict
    say: The hill now reaches a pixel that the roof has already drawn.
    at: {draw: hill, pixel: [7, 5]}
    predict: outcome
    hints: The smaller depth is the nearer one.
    because: The hill is at 0.7, behind the roof at 0.3.
    claim: {outcome: depth-fail, incoming: 0.7, stored: 0.3}

  # A challenge: any change with the allowed controls that gives the true picture passes.
  - id: mend
    say: Someone has switched the depth test off.
    scene:
      frame:
        - clear: {color: black, depth: 1}
        - set: {depth-test: false}
        - draw: roof
        - draw: hill
    ask: Bring the roof to the front again.
    challenge:
      allow: [order, depth-test]
      solution:
        frame:
          - clear: {color: black, depth: 1}
          - draw: roof
          - draw: hill
