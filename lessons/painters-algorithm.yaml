zstep: 1
title: The painter's algorithm
summary: Sorting triangles mends a torus with no depth buffer, at a price and up to a point.
chapter: Solid objects
position: 100
minutes: 12

canvas: {width: 800, height: 600}
camera: {eye: [0, 0, 4], fov-y: 32, near: 2, far: 6}
lights: [{position: [-2, 3, 4]}]
ambient: 0.3
meshes:
  torus: {shape: torus, tube: 0.35, color: [0.4, 0.9, 0.75], shading: gouraud}
sort: {by: triangle, order: far-to-near}
frame:
  - &clear {clear: {color: [0.06, 0.08, 0.14], depth: 1}}
  - set: {depth-test: false, cull: back}
  - &torus {draw: {mesh: torus, rotate: [15, 0, 0]}}

pages:
  - id: bitten
    say: |
      The far side of this torus shows through its near side. [Culling](term:culling) has removed the triangles that face away, but among the rest the last one drawn wins.

      Suppose that you have no memory to spare for a [depth buffer](term:depth-buffer). What else could you do?
    notes: This is the torus from the culling lesson. Collect suggestions; someone will propose sorting.
    scene: {sort: {by: none}}
    show: truth
    claim: {wrong-pixels: {at-least: 15000}}

  - id: three-shapes
    say: |
      With no [depth test](term:depth-test), order is all that you have. Try it on a small scene. The hill is at depth 0.6, the sun at 0.9 and the tree at 0.3. Smaller is nearer.
    scene:
      canvas: {width: 16, height: 12}
      camera: none
      lights: none
      sort: {by: none}
      meshes:
        hill: {vertices: [[-2, 12, 0.6], [18, 12, 0.6], [8, 2.2, 0.6]], color: [0.35, 0.42, 0.75], shading: unlit}
        sun:
          vertices: [[11, 0.5, 0.9], [14.5, 4, 0.9], [11, 7.5, 0.9], [7.5, 4, 0.9]]
          triangles: [[0, 1, 2], [0, 2, 3]]
          color: [1, 0.9, 0.45]
          shading: unlit
        tree: {vertices: [[1, 11, 0.3], [9, 11, 0.3], [5, 2, 0.3]], color: [0.25, 0.75, 0.45], shading: unlit}
      frame: [*clear, {set: {depth-test: false}}, {draw: tree}, {draw: sun}, {draw: hill}]
    ask: Put the draws in an order that gives the right picture.
    order: true-picture
    hints: Each draw covers whatever is there already. Which shape should nothing cover?
    because: "Sun, hill, tree: far to near, as a painter would. This is the [painter's algorithm](term:painters-algorithm)."
    claim:
      - {at: {draw: hill, pixel: [8, 8]}, incoming: 0.6}
      - {at: {draw: sun, pixel: [11, 3]}, incoming: 0.9}
      - {at: {draw: tree, pixel: [5, 8]}, incoming: 0.3}

  - id: sort-it
    say: The torus has 2,304 triangles, too many to order by hand. The program can sort for you, by the distance to the centre of each item.
    try: Look under Scene settings in the Edit tab.
    notes: Sorting by object does nothing, as there is only one. Near to far gives the worst possible picture.
    scene: {sort: {by: none}}
    ask: Mend the torus without a depth test.
    challenge:
      allow: [sort, cull]
      slack: 60
      solution: {sort: {by: triangle, order: far-to-near}}
    hints:
      - The torus is one object, and it hides parts of itself.
      - Sort its triangles so that the nearest is drawn last.
    because: The triangles now go from far to near by their centres, which is enough for this torus.
    claim:
      - {primitives: 2304}
      - {scene: {sort: {by: object}}, wrong-pixels: {at-least: 15000}}

  - id: watch
    say: |
      The sorted torus grows from the back to the front. The far side is painted in full, and then the near side covers part of it.

      Not one pixel is wrong, and the depth buffer is never used.
    at: {sort: 1}
    play: end
    select: [400, 300]
    show: history
    claim: {at: end, wrong-pixels: 0, writes: 2, depth: 1}

  - id: bubble
    say: |
      Sorting takes work. Plain bubble sort compares neighbours along the list, again and again, one fewer each time. For n triangles that makes n × (n − 1) ÷ 2 comparisons.
    notes: This is bubble sort with no early exit. Sorting comes before culling here, so all 12 triangles count.
    scene:
      lights: [{direction: [1, -3, -2]}]
      meshes:
        cube: {shape: cube, color: [0.4, 0.8, 1]}
      frame: [*clear, {set: {depth-test: false, cull: back}}, {draw: {mesh: cube, scale: 0.6, rotate: [25, -35, 0]}}]
    at: {draw: cube, triangle: 3}
    play: end
    ask: A cube has 12 triangles. How many comparisons does bubble sort make?
    predict: bubble-comparisons
    hints: Halve the 12 first, then multiply by 11.
    because: 12 × 11 ÷ 2 is 66, which is no trouble. But the count grows with the square of n.
    claim: {primitives: 12, bubble-comparisons: 66}

  - id: cost
    say: |
      For the torus's 2,304 triangles, bubble sort needs 2,653,056 comparisons. Merge sort, whose work grows like n log n, needs fewer than 25,000.
    notes: Doubling the triangles makes bubble sort four times as slow, and merge sort a little over twice as slow.
    ask: The torus starts to tumble. How often must its triangles be sorted?
    choices:
      - text: Once, when it is loaded
        because: That order suits one view. After half a turn, the farthest triangles are the nearest.
      - text: For every new picture
        right: true
        because: The distances change whenever the torus or the eye moves.
      - text: Once for every pixel
        because: One order serves all the pixels of a picture. That is the method's attraction, and its weakness.
    hints: The list is sorted by distance from the eye. What happens to those distances?
    because: You pay for the sort many times a second. A depth buffer needs no sort for solid surfaces.
    claim: {primitives: 2304, bubble-comparisons: 2653056, comparisons: {at-most: 24999}}

  - id: crossing
    say: |
      These two triangles pass through each other. The flat blue one is at depth 0.5. The ramp, outlined, has its centre at 0.4, but at the selected pixel it is at about 0.7.
    notes: In the side view the two lines cross. No single order can be right on both sides of the crossing.
    scene: &crossing
      canvas: {width: 16, height: 12}
      camera: none
      lights: none
      meshes:
        flat: {vertices: [[15, 0.7, 0.5], [15, 11.4, 0.5], [1, 6.1, 0.5]], color: [0.25, 0.45, 0.9], shading: unlit}
        ramp: {vertices: [[1, 0.8, 0.15], [1, 11.3, 0.15], [16, 6.2, 0.9]], color: [1, 0.68, 0.25], shading: unlit}
      frame: [*clear, {set: {depth-test: false}}, {draw: ramp}, {draw: flat}]
    at: {draw: ramp, triangle: 0}
    play: end
    select: [11, 6]
    show: [side, truth]
    ask: They are sorted far to near by their centres, with the test off. Which ends up in the selected pixel?
    predict: owner
    hints: The sort sees only the two centres. Which triangle does it draw last?
    because: The ramp's centre is nearer, so all of it is drawn last, even the tip that lies behind.
    claim:
      - {owner: ramp, wrong-pixels: {at-least: 10}}
      - {at: {draw: ramp, pixel: [11, 6]}, incoming: 0.7}
      - {at: {draw: flat, pixel: [11, 6]}, incoming: 0.5}
      # Nudged so that the ramp's centre falls on a pixel centre.
      - {scene: {frame: [{draw: {mesh: ramp, translate: [0.5, 0.4, 0]}}]}, at: {draw: ramp, pixel: [6, 6]}, incoming: 0.40}

  - id: mend-crossing
    say: The ramp is in front on the left, and behind on the right.
    try: Try other sorts first, under Scene settings. This time you may also select a draw and change its depth test.
    notes: Cutting the triangles along the line where they cross would also work, but finding such lines costs more than the sort.
    scene: *crossing
    select: [11, 6]
    show: truth
    ask: Make both sides of the crossing right.
    challenge:
      allow: [sort, order, depth-test]
      solution: {frame: &tested [*clear, {draw: ramp}, {draw: flat}]}
    hints:
      - Any order puts one whole triangle on top. You need a choice at each pixel.
      - Switch the test on for both draws. A draw with the test off leaves no depths for the next one.
    because: The depth test chooses afresh at every pixel, so the winner can change halfway along a triangle.
    claim:
      - {at: {draw: ramp, pixel: [4, 6]}, incoming: {at-most: 0.49}}
      - {at: {draw: ramp, pixel: [11, 6]}, incoming: {at-least: 0.51}}
      - {at: {draw: flat, pixel: [11, 6]}, incoming: 0.5}

  - id: remember
    say: |
      The same two triangles, sorted in A and depth-tested in B.

      **Sorting makes one choice for a whole triangle; a depth buffer makes one for every pixel.**
    notes: Sorting returns in the chapter on transparency, where the depth buffer alone is not enough.
    scene: {<<: *crossing, sort: {by: none}, frame: *tested}
    captions: [sorted, depth test]
    compare:
      sort: {by: triangle}
      frame: [*clear, {set: {depth-test: false}}, {draw: ramp}, {draw: flat}]
    select: [11, 6]
    claim: {wrong-pixels: 0, owner: flat}
