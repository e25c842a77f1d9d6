zstep: 1
title: The last draw wins
summary: Why a distant mountain can cover a house, and how far sorting gets you.
chapter: The test
position: 10
minutes: 8
short-route: true
practice: order

# The meshes are laid out on a 16 by 12 grid. The large picture is the same meshes, scaled by 30.
canvas: {width: 480, height: 360}
meshes:
  sun:
    surface: {x: 13 + 2*v*cos(u), y: 4 + 2*v*sin(u), z: 0.9, u: [0, 6.283185307], v: [0, 1]}
    samples: [41, 2]
    color: "#ffd54a"
  mountain:
    vertices: [
      [9, 1, 0.7], [2.4, 8, 0.7], [10.4, 8, 0.7],
      [9, 1, 0.7], [10.4, 8, 0.7], [15.7, 8, 0.7],
      [9, 1, 0.7], [7.11, 3, 0.7], [8.3, 2.7, 0.7],
      [9, 1, 0.7], [8.3, 2.7, 0.7], [9.5, 3.5, 0.7],
      [9, 1, 0.7], [10, 2.7, 0.7], [10.92, 3, 0.7],
      [9, 1, 0.7], [9.5, 3.5, 0.7], [10, 2.7, 0.7]]
    colors: [
      &rock "#5a6699", *rock, *rock, &shade "#434d7d", *shade, *shade,
      &snow "#ffffff", *snow, *snow, *snow, *snow, *snow,
      &ice "#dbe3f7", *ice, *ice, *ice, *ice, *ice]
  meadow:
    vertices: [[0, 8, 0.5], [16, 8, 0.5], [16, 12, 0.5], [0, 12, 0.5]]
    triangles: [[0, 1, 2], [0, 2, 3]]
    color: "#62b06a"
  house:
    vertices: [
      [2, 7, 0.2], [7, 7, 0.2], [7, 11, 0.2], [2, 11, 0.2],
      [4.5, 3.7, 0.2], [7.9, 7, 0.2], [1.1, 7, 0.2],
      [3, 9, 0.2], [4, 9, 0.2], [4, 11, 0.2], [3, 11, 0.2],
      [5, 9, 0.2], [6, 9, 0.2], [6, 10, 0.2], [5, 10, 0.2]]
    triangles: [[0, 1, 2], [0, 2, 3], [4, 5, 6], [7, 8, 9], [7, 9, 10], [11, 13, 14], [11, 12, 13]]
    colors: [
      &wall "#fff1d6", *wall, *wall, *wall, &roof "#ea6a45", *roof, *roof,
      &door "#6b3f2a", *door, *door, *door, &glass "#3f8fc9", *glass, *glass, *glass]
  road: {vertices: [[0, 12, 0.1], [16, 12, 0.1], [8, 0, 1]], color: "#3b4152"}
  van:
    vertices: [
      [5, 1, 0.5], [11, 1, 0.5], [11, 5, 0.5], [5, 5, 0.5],
      [6, 2, 0.5], [10, 2, 0.5], [10, 3, 0.5], [6, 3, 0.5],
      [5, 5, 0.5], [6, 5, 0.5], [6, 6, 0.5], [5, 6, 0.5],
      [10, 5, 0.5], [11, 5, 0.5], [11, 6, 0.5], [10, 6, 0.5]]
    triangles: [[0, 1, 2], [0, 2, 3], [4, 5, 6], [4, 6, 7], [8, 9, 10], [8, 10, 11], [12, 13, 14], [12, 14, 15]]
    colors: [
      &paint "#ffd54a", *paint, *paint, *paint, *glass, *glass, *glass, *glass,
      &tyre "#08080c", *tyre, *tyre, *tyre, *tyre, *tyre, *tyre, *tyre]
frame:
  - clear: &sky {color: "#a5d8f3", depth: 1}
  - set: {depth-test: false}
  - draw: {mesh: meadow, scale: [30, 30, 1]}
  - draw: {mesh: house, scale: [30, 30, 1]}
  - draw: {mesh: mountain, scale: [30, 30, 1]}
  - draw: {mesh: sun, scale: [30, 30, 1]}

pages:
  - id: wrong-picture
    title: What is wrong?
    say: |
      A house stands in a meadow. Far behind it is a mountain, and farther still is the sun.

      But the picture has two faults.
    notes: Ask the class to find both faults. Every shape is in the right place; only the hiding is wrong.
    ask: Find a place where the wrong thing is in front.
    pick-one: wrong
    hints: Look where two shapes overlap. Which of them is nearer?
    because: The mountain covers part of the house, and the sun hangs in front of the mountain. A computer does not know what is in front, unless we arrange it.
    show: truth
    claim:
      - {wrong-pixels: {at-least: 10000}}
      - {pixel: [165, 195], owner: mountain}
      - {pixel: [345, 135], owner: sun}

  - id: pixels
    title: Pixel by pixel
    say: |
      Here is the scene with far fewer [pixels](term:pixel), so that you can watch it go wrong.

      Each shape is a [mesh](term:mesh), a list of triangles. A [draw](term:draw) paints one mesh, pixel by pixel.
    try: Watch the house appear, or take single steps with **Pixel ›**.
    scene: &small
      canvas: &grid {width: 16, height: 12}
      frame:
        - clear: *sky
        - set: {depth-test: false}
        - draw: meadow
        - draw: house
        - draw: mountain
        - draw: sun
    at: {draw: meadow}
    play: {to: {draw: house}, speed: 8}

  - id: mountain-arrives
    title: Depth
    say: |
      [Depth](term:depth) says how far away something is: 0 is nearest, 1 farthest. The house is at 0.2 and the mountain at 0.7.

      The mountain is drawn next, and this program never looks at depths. A shape covers each pixel whose centre, the dot, is inside its outline.
    notes: Pixels are named (column, row), counting from 0 at the top left.
    scene: *small
    at: {draw: mountain}
    select: [5, 6]
    ask: Both cover the marked pixel, in column 5 and row 6. Whose colour does it hold after this draw?
    predict: owner
    hints: A pixel has room for one colour. Is there anything to stop a new one going in?
    because: The mountain's. It is farther away, but it came later, and nothing checked.
    claim:
      - {pixel: [5, 6], owner: mountain}
      - {at: {draw: house, pixel: [5, 6]}, incoming: 0.2}
      - {at: {draw: mountain, pixel: [5, 6]}, incoming: 0.7}

  - id: painted-over
    title: Painted over
    say: |
      The mountain paints over the house. Each new colour replaces the old one, which is gone for good.

      The history lists what happened at the marked pixel: first the roof, then the mountain. The last draw always wins.
    try: Click any other pixel to see its history in the History tab.
    scene: *small
    at: {draw: house}
    play: {to: end, speed: 16}
    select: [5, 6]
    show: history
    claim: {at: end, pixel: [5, 6], writes: 2, owner: mountain}

  - id: choose-order
    title: Choose the order
    say: |
      If the last draw wins, you can choose the winner by choosing the order.

      The depths are: meadow 0.5, house 0.2, mountain 0.7 and sun 0.9.
    scene: *small
    ask: Put the draws in an order that makes the picture right.
    order: true-picture
    hints: Which shape must cover all the others? That one goes last.
    because: "Where shapes overlap, the farther must go first: sun before mountain, and both mountain and meadow before house."
    claim:
      - {at: {draw: meadow, pixel: [9, 10]}, incoming: 0.5}
      - {at: {draw: house, pixel: [5, 6]}, incoming: 0.2}
      - {at: {draw: mountain, pixel: [5, 6]}, incoming: 0.7}
      - {at: {draw: sun, pixel: [12, 3]}, incoming: 0.9}

  - id: painter
    title: Far to near
    say: |
      Painting from far to near is called the [painter's algorithm](term:painters-algorithm).

      A program can do it for you. It takes the depth of each mesh's centre, sorts the meshes by that number, and draws the farthest first. For this scene, it works.
    try: The bar at the bottom shows the new order.
    notes: Before going on, ask whether one number can always say how far away a whole shape is.
    scene:
      sort: &sorted {by: object, order: far-to-near}
    at: {sort: 1}
    play: end
    claim: {wrong-pixels: 0}

  - id: road
    title: A long road
    say: |
      A new scene: a van on a road. The road is one long triangle, from depth 0.1 at the bottom to 1 at its tip. Its centre is at 0.4. The van is at 0.5.
    notes: The centre is the mean of the corners, (0.1 + 0.1 + 1) / 3. Many will answer with what should happen.
    scene: &road
      canvas: *grid
      frame:
        - clear: &grass {color: "#62b06a", depth: 1}
        - set: {depth-test: false}
        - draw: road
        - draw: van
    ask: This picture is right. What happens if we sort by centres, farthest first?
    choices:
      - text: Nothing changes.
        because: The sort sees only 0.4 and 0.5. It takes the van to be farther, and draws it first.
      - text: The road covers the van.
        right: true
        because: The van's 0.5 is farther than the road's 0.4, so the road is drawn last.
      - text: The van covers more of the road.
        because: Order never changes which pixels a shape covers, only which shape wins them.
    hints: Which centre is farther, 0.4 or 0.5? That mesh is drawn first.
    because: The sort knows just one number for each mesh, so it takes the whole road to be nearer.
    claim:
      - {wrong-pixels: 0}
      - {at: {draw: van, pixel: [8, 4]}, incoming: 0.5}
      - {scene: {sort: *sorted}, pixel: [8, 4], owner: road}
      # Nudged so that its centre, its bottom edge and its tip each fall on a pixel centre.
      - {scene: &nudged {frame: [{draw: {mesh: road, translate: [0.5, 0.5, 0]}}]}, at: {draw: road, pixel: [8, 8]}, incoming: 0.40}
      - {scene: {frame: [{draw: {mesh: road, translate: [0.5, -0.49, 0]}}]}, at: {draw: road, pixel: [8, 11]}, incoming: 0.10}
      - {scene: {frame: [{draw: {mesh: road, translate: [0.5, 0.49, 0]}}]}, at: {draw: road, pixel: [8, 0]}, incoming: 1.00}

  - id: centres-fail
    title: One depth is not enough
    say: |
      The sort has put the road over the van, though the two never even touch.

      The side view shows the depths along row 4, nearest at the top. Here the road is at 0.66, well behind the van's 0.5. Its centre, 0.4, says nothing about this part of it.
    notes: Click lower rows and watch the road come nearer in the side view.
    scene: &road-sorted
      <<: *road
      sort: *sorted
    select: [8, 4]
    show: [side, truth]
    claim:
      - {at: {draw: road, pixel: [8, 4]}, incoming: 0.66}
      - {wrong-pixels: {at-least: 12}}
      - {scene: *nudged, at: {draw: road, pixel: [8, 8]}, incoming: 0.40}
      - {pixel: [8, 4], owner: road}
      - {at: {draw: van, pixel: [8, 4]}, incoming: 0.5}

  - id: mend
    title: Your turn
    say: The sort has put the road over the van.
    try: The Edit tab lists the commands, which you can drag. The sort is under **Scene settings**, where a mesh is called an object. The setting for [opaque](term:opaque) ones matters only with glass.
    notes: Sorting near to far mends this scene by luck, and would ruin the landscape. Switching the depth test on for both draws also works.
    scene: *road-sorted
    show: truth
    ask: Bring the whole van back.
    challenge:
      allow: [sort, order, depth-test]
      solution: {sort: {by: none}}
    hints:
      - While the sort is on, it decides the order, whatever the list says.
      - Switch the sort off, and see that the road is drawn before the van.
    because: The van is back. Picking an order can work for two shapes, but a game has thousands, and they move. That takes the [depth test](term:depth-test), which the next lesson is about.
    claim:
      - {scene: {sort: {order: near-to-far}}, wrong-pixels: 0}
      - {scene: {frame: [{clear: *grass}, {draw: road}, {draw: van}]}, wrong-pixels: 0}

  - id: remember
    title: To remember
    say: |
      Sorting turned A into B, but it failed on the road: one depth for a whole shape is not enough. The next lesson keeps a depth for every pixel, and needs no sort.

      **With nothing to check depth, the last draw wins, however far away it is.**
    scene: {sort: *sorted}
    captions: [as written, sorted]
    compare: {sort: {by: none}}
    claim: {wrong-pixels: 0}

terms:
  - id: depth
    term: Depth
    meaning: A number that says how far from the eye something is. Usually 0 is nearest and 1 is farthest.
  - id: mesh
    term: Mesh
    meaning: A shape, stored as a list of triangles (or sometimes lines or points).
  - id: painters-algorithm
    term: Painter's algorithm
    meaning: Sorting shapes by depth and drawing the farthest first, so that nearer ones are painted over it.
