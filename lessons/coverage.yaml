zstep: 1
title: Which pixels does a triangle cover?
summary: Pixel centres, spans, and the rule that gives a shared edge exactly one owner.
chapter: Where depth comes from
position: 60
minutes: 9

canvas: {width: 16, height: 12}
meshes:
  sail:   {vertices: [[7, 0.8, 0.5], [14.8, 7.5, 0.5], [1.2, 11, 0.5]], color: "#4fc3b0"}
  needle: {vertices: [[0.4, 10.3, 0.5], [15.8, 1.2, 0.5], [0.9, 11.1, 0.5]], color: "#ffc94a"}
  chip:   {vertices: [[6.2, 3.8, 0.5], [10.2, 5.2, 0.5], [6.9, 7.9, 0.5]], color: "#f2809b"}
  gold:   {vertices: [[5, 3, 0.5], [10, 3, 0.5], [10, 8, 0.5]], color: "#ffc94a"}
  blue:   {vertices: [[5, 8, 0.5], [5, 3, 0.5], [10, 8, 0.5]], color: "#3d7fe0"}
frame:
  - clear: &clear {color: "#141a2b", depth: 1}
  - draw: sail

pages:
  - id: broken-needle
    say: |
      This is one long, thin triangle, all in one piece. Yet it comes out as scattered dots.

      Its outline passes through many [pixels](term:pixel) that stay dark. So touching a pixel is not enough. How does the [rasterizer](term:rasterizer) choose?
    notes: Distant wires and fences break up like this in games.
    scene:
      frame: [{clear: *clear}, {draw: needle}]
    at: {draw: needle}
    claim:
      - {covered-pixels: {at-least: 5, at-most: 9}}
      - {primitives: 1}

  - id: centres
    zoom: [4, 2, 8, 6]
    say: |
      The rasterizer looks at one point in each pixel: the [pixel centre](term:pixel-centre). For pixel (x, y) that is (x + 0.5, y + 0.5).

      Centre inside the triangle: the whole pixel is covered. Centre outside: none of it is.
    notes: Direct3D 9 puts centres at whole numbers instead. The idea is the same.
    scene:
      frame: [{clear: *clear}, {draw: chip}]
    at: {draw: chip}
    ask: Pick every pixel that this triangle covers.
    pick-all: covered
    hints: The dots mark the centres. Which dots are inside the outline?
    because: Only the centres count. The thin triangle broke up because it slipped between most of them.
    claim: {fragments: {at-most: 8}}

  - id: spans
    say: |
      A bigger triangle starts to fill, row by row from the top.

      In each row the covered pixels form one unbroken run, called a [span](term:span). The rasterizer finds where the edges cross the row's line of centres, and makes a [fragment](term:fragment) for every centre between them.
    notes: It stops after row 3, since the next page asks about row 4.
    at: {clear: 1}
    play: {to: {draw: sail, row: 3}, speed: 2}

  - id: count-span
    say: |
      Row 3 is finished. The centres of row 4 lie on the line y = 4.5, and the triangle's edges cross that line at x = 4.9 and x = 11.3.
    at: {draw: sail, row: 3}
    play: {to: {draw: sail}, speed: 8}
    ask: Which pixels are in row 4's span?
    choices:
      - text: Columns 4 to 11
        because: The triangle touches columns 4 and 11, but their centres, 4.5 and 11.5, are outside it.
      - text: Columns 5 to 10
        right: true
        because: Their centres run from 5.5 to 10.5, all between the two edges.
      - text: Columns 5 to 11
        because: Column 11's centre is at 11.5, just past the right edge.
    hints: Column x has its centre at x + 0.5. Which centres lie between the two crossings?
    because: A span runs from the first centre inside the triangle to the last.
    claim:
      - {at: end, pixel: [4, 4], owner: clear}
      - {at: end, pixel: [5, 4], owner: sail}
      - {at: end, pixel: [10, 4], owner: sail}
      - {at: end, pixel: [11, 4], owner: clear}
      # Sliding the triangle finds each crossing to within 0.05.
      - {scene: {frame: [{draw: {mesh: sail, translate: [-0.35, 0, 0]}}]}, at: end, pixel: [4, 4], owner: clear}
      - {scene: {frame: [{draw: {mesh: sail, translate: [-0.45, 0, 0]}}]}, at: end, pixel: [4, 4], owner: sail}
      - {scene: {frame: [{draw: {mesh: sail, translate: [0.15, 0, 0]}}]}, at: end, pixel: [11, 4], owner: clear}
      - {scene: {frame: [{draw: {mesh: sail, translate: [0.25, 0, 0]}}]}, at: end, pixel: [11, 4], owner: sail}

  - id: shared-edge
    say: |
      These two triangles make a square, and their shared edge runs exactly through five centres.

      If both took those pixels, they would be drawn twice. If neither did, there would be a crack. The [top-left rule](term:top-left-rule) decides: a centre on an edge is covered only if that is a left edge, or a flat top edge.
    notes: This is Direct3D's rule. OpenGL and Vulkan also promise one owner, but do not say which.
    scene: &square
      frame: [{clear: *clear}, {draw: gold}, {draw: blue}]
    at: {clear: 1}
    overlay: wireframe
    claim:
      - {at: end, fragments: 25, covered-pixels: 25}
      # The slightest nudge uncovers the five centres on the diagonal.
      - {scene: {frame: [{draw: {mesh: gold, translate: [0.01, 0, 0]}}, {draw: blue}]}, at: end, covered-pixels: 20}

  - id: who-owns
    say: |
      Gold, outlined here, is the upper right half of the square. Blue will be the lower left half. A centre on an edge goes to the triangle that has that edge on its own left side.
    notes: Those who answer blue are usually thinking of the last draw winning. Blue makes no fragment here at all.
    scene: *square
    at: {draw: gold}
    play: {to: end, speed: 8}
    select: [7, 5]
    show: history
    ask: The centre of (7, 5) is on the diagonal. Which triangle gets the pixel?
    predict: owner
    hints: Stand inside each triangle. For which one is the diagonal on the left?
    because: The diagonal is gold's left edge and blue's right edge. Gold gets all five pixels, making 15 to blue's 10.
    claim:
      - {at: end, pixel: [7, 5], owner: gold, tests: 1}
      - {at: {draw: gold}, triangle-fragments: 15}
      - {at: {draw: blue}, triangle-fragments: 10}

  - id: mend
    say: Someone has moved two of the blue triangle's corners, afraid of a crack. Both triangles are see-through, so the pixels drawn twice show as a seam.
    try: Drag blue's corners in the picture.
    notes: Neighbouring triangles must use identical corners. Even a tiny difference can open a crack.
    scene:
      meshes:
        gold: {color: [1, 0.79, 0.29, 0.6]}
        blue: {vertices: [[5, 8, 0.5], [5, 1.8, 0.5], [11.2, 8, 0.5]], color: [0.24, 0.5, 0.88, 0.6]}
      frame: [{clear: *clear}, {set: {blend: alpha}}, {draw: gold}, {draw: blue}]
    ask: Move blue's corners so that the two fill the 5 by 5 square, with no pixel drawn twice.
    challenge:
      allow: [corners, order]
      goal: solution-picture
      claim: {fragments: 25}
      solution:
        meshes:
          blue: {vertices: [[5, 8, 0.5], [5, 3, 0.5], [10, 8, 0.5]]}
    hints:
      - There is no need to overlap. The rule already prevents cracks.
      - Move the two stray blue corners onto the ends of gold's diagonal.
    because: Every centre in the square now has one owner. Giving neighbours exactly the same corners makes sure of that.
    claim: {pixel: [7, 5], tests: 2}

  - id: remember
    say: |
      The square has 25 pixels and makes 25 fragments. A model of thousands of triangles fits together in the same way.

      **A triangle covers the pixels whose centres it contains, and a shared edge has exactly one owner.**
    scene: *square
    at: {draw: blue}
    claim: {fragments: 25, covered-pixels: 25}

terms:
  - id: pixel-centre
    term: Pixel centre
    meaning: The point (x + 0.5, y + 0.5) in the middle of pixel (x, y). Coverage and depth are both worked out there.
  - id: span
    term: Span
    meaning: The unbroken run of pixels that a triangle covers in one row.
  - id: top-left-rule
    term: Top-left rule
    meaning: A pixel centre exactly on a triangle's edge is covered only if that is a left edge or a horizontal top edge.
