zstep: 1
title: Compare functions
summary: The eight questions that a depth test can ask, and who wins a tie.
chapter: The test
position: 40
minutes: 8
practice: [order, test, less]

canvas: {width: 16, height: 12}
meshes:
  red:   {vertices: [[1, 1, 0.5], [13, 4, 0.5], [2, 11, 0.5]], color: "#c8372d"}
  green: {vertices: [[15, 1, 0.5], [14, 11, 0.5], [3, 6, 0.5]], color: "#8fe388"}
  top:    {vertices: [[0, 1, 0.8], [16, 1, 0.8], [16, 4, 0.8], [0, 4, 0.8]], triangles: &quad [[0, 1, 2], [0, 2, 3]], color: "#2c4478"}
  middle: {vertices: [[0, 4, 0.5], [16, 4, 0.5], [16, 7, 0.5], [0, 7, 0.5]], triangles: *quad, color: "#3f68b0"}
  bottom: {vertices: [[0, 7, 0.2], [16, 7, 0.2], [16, 10, 0.2], [0, 10, 0.2]], triangles: *quad, color: "#6394dc"}
  stripe: {vertices: [[0, 1, 0.5], [1, 1, 0.5], [1, 10, 0.5], [0, 10, 0.5]], triangles: *quad, color: "#ffd95e"}
  wall:   {vertices: [[1, 1, 0.5], [15, 1, 0.5], [15, 11, 0.5], [1, 11, 0.5]], triangles: *quad, color: "#c8372d"}
  post:   {vertices: [[9, 0, 0.2], [11, 0, 0.2], [11, 12, 0.2], [9, 12, 0.2]], triangles: *quad, color: "#6394dc"}
  poster: {vertices: [[4, 3, 0.5], [13, 3, 0.5], [13, 8, 0.5], [4, 8, 0.5]], triangles: *quad, color: "#8fe388"}
frame:
  - clear: &clear {color: "#141a2b", depth: 1}
  - set: {depth-func: less-equal}
  - draw: red
  - draw: green

pages:
  - id: two-pictures
    say: |
      Programs A and B draw the same triangles in the same order: red on the left, then green on the right. Both have the [depth test](term:depth-test) on. Yet their pictures differ.

      The triangles are at exactly the same [depth](term:depth), 0.5, and the programs disagree about who wins a tie.
    notes: Neither picture is wrong. Ask the class which they would expect, and why.
    captions: [red wins the overlap, green wins it]
    compare: &less
      frame: [{clear: *clear}, {set: {depth-func: less}}, {draw: red}, {draw: green}]
    depth-range: &range [0, 1]
    claim:
      - {at: {draw: green, pixel: [7, 6]}, incoming: 0.5, stored: 0.5, owner: green}
      - {scene: *less, pixel: [7, 6], owner: red}

  - id: less-equal
    say: |
      The test's question is set by its [compare function](term:compare-function). The incoming depth always goes on the left.

      So far we have used **less-equal**: is incoming ≤ stored?
    at: {draw: green, pixel: [9, 3]}
    overlay: outcomes
    depth-range: *range
    ask: Red is already at (9, 3). What happens to green's [fragment](term:fragment) there?
    predict: outcome
    hints: Put the card's two numbers into the question. Is it true?
    because: 0.5 ≤ 0.5 is true, so green passes. Under less-equal, the last draw wins a tie.
    claim: {incoming: 0.5, stored: 0.5, stored-by: red, outcome: pass}

  - id: less
    say: |
      Now the function is **less**: is incoming < stored? Nothing else has changed. Red is drawn, and green is next.
    notes: Direct3D 9 and three.js start with less-equal; OpenGL and Direct3D 11 start with less. Ported code meets this difference.
    scene: *less
    at: {draw: green}
    overlay: outcomes
    show: code
    depth-range: *range
    ask: Pick a pixel where green will be rejected.
    pick-one: rejected
    hints: Inside green's outline, the stored depth is either 1 or 0.5. Which of those is 0.5 not less than?
    because: 0.5 < 0.5 is false, so red keeps the whole overlap. Under less, the first draw wins a tie.
    claim: {at: {draw: green, pixel: [7, 6]}, incoming: 0.5, stored: 0.5, outcome: depth-fail, owner: red}

  - id: greater
    say: |
      Three bands store 0.8 (top), 0.5 (middle) and 0.2 (bottom).

      A stripe at depth 0.5 is about to cross all three, with the function **greater**: is incoming > stored?
    notes: Greater draws only what is behind something. Games use that to show a character's outline through a wall.
    scene:
      frame:
        - clear: *clear
        - draw: top
        - draw: middle
        - draw: bottom
        - draw: {mesh: stripe, translate: [7, 0, 0], set: {depth-func: greater}}
    at: {draw: stripe}
    overlay: outcomes
    depth-range: *range
    ask: Pick every pixel where the stripe will pass.
    pick-all: passed
    hints: Forget near and far, and look at the numbers. Which of the three is 0.5 greater than?
    because: Only 0.5 > 0.2 is true, so the stripe shows just where it is behind. The test compares numbers; it does not know what near means.
    claim:
      - {at: {draw: stripe, pixel: [7, 2]}, incoming: 0.5, stored: 0.8, outcome: depth-fail}
      - {at: {draw: stripe, pixel: [7, 5]}, stored: 0.5, outcome: depth-fail}
      - {at: {draw: stripe, pixel: [7, 8]}, stored: 0.2, outcome: pass}

  - id: all-eight
    say: |
      An incoming depth is less than the stored one (top band), equal (middle) or greater (bottom). A function passes or rejects each case, which makes eight functions. Each draws a gold stripe at 0.5, in these columns:

      - 0: never
      - 2: less
      - 4: equal
      - 6: less-equal
      - 8: greater
      - 10: not-equal
      - 12: greater-equal
      - 14: always
    notes: The stripes count from 0 to 7 in binary, with the top band as the lowest bit. Click a stripe's pixels to see its tests.
    scene: &eight
      frame:
        - clear: *clear
        - draw: top
        - draw: middle
        - draw: bottom
        - draw: {mesh: stripe, set: {depth-func: never}}
        - draw: {mesh: stripe, translate: [2, 0, 0], set: {depth-func: less}}
        - draw: {mesh: stripe, translate: [4, 0, 0], set: {depth-func: equal}}
        - draw: {mesh: stripe, translate: [6, 0, 0], set: {depth-func: less-equal}}
        - draw: {mesh: stripe, translate: [8, 0, 0], set: {depth-func: greater}}
        - draw: {mesh: stripe, translate: [10, 0, 0], set: {depth-func: not-equal}}
        - draw: {mesh: stripe, translate: [12, 0, 0], set: {depth-func: greater-equal}}
        - draw: {mesh: stripe, translate: [14, 0, 0], set: {depth-func: always}}
    overlay: outcomes
    select: [10, 5]
    depth-range: *range
    claim:
      - {pixel: [0, 2], owner: top}
      - {pixel: [2, 2], owner: stripe}
      - {pixel: [4, 5], owner: stripe}
      - {pixel: [10, 5], owner: middle}
      - {pixel: [14, 8], owner: stripe}
      - {pixel: [0, 5], owner: middle}
      - {pixel: [0, 8], owner: bottom}
      - {pixel: [2, 5], owner: middle}
      - {pixel: [2, 8], owner: bottom}
      - {pixel: [4, 2], owner: top}
      - {pixel: [4, 8], owner: bottom}
      - {pixel: [6, 2], owner: stripe}
      - {pixel: [6, 5], owner: stripe}
      - {pixel: [6, 8], owner: bottom}
      - {pixel: [8, 2], owner: top}
      - {pixel: [8, 5], owner: middle}
      - {pixel: [8, 8], owner: stripe}
      - {pixel: [10, 2], owner: stripe}
      - {pixel: [10, 8], owner: stripe}
      - {pixel: [12, 2], owner: top}
      - {pixel: [12, 5], owner: stripe}
      - {pixel: [12, 8], owner: stripe}
      - {pixel: [14, 2], owner: stripe}
      - {pixel: [14, 5], owner: stripe}
      - {at: {draw: stripe, nth: 3, pixel: [4, 5]}, incoming: 0.5}

  - id: always
    say: |
      The last stripe, at depth 0.5, uses **always**. The test is still on, and so are [depth writes](term:depth-write). It has reached the bottom band, which stores 0.2.
    notes: Always is not the same as switching the test off, which stops depth writes too.
    scene: *eight
    at: {draw: stripe, nth: 8, pixel: [14, 7]}
    depth-range: *range
    ask: What depth does (14, 7) hold after this fragment?
    predict: depth
    hints: Does the fragment pass? What does a passing fragment write?
    because: It passes, so it writes 0.5 over the nearer 0.2. The buffer keeps the last depth that passed, which need not be the nearest.
    claim: {incoming: 0.5, stored: 0.2, outcome: pass, depth: 0.5}

  - id: mend
    say: A green poster is pasted on the red wall, at exactly the wall's depth. It is drawn last, but it has vanished. The blue post stands in front of both.
    notes: Less-equal and equal both work. Always and greater-equal put the poster over the post.
    scene:
      frame:
        - clear: *clear
        - set: {depth-func: less}
        - draw: wall
        - draw: post
        - draw: poster
    select: [6, 5]
    show: truth
    depth-range: *range
    ask: Make the poster show on the wall, but behind the post.
    challenge:
      allow: [depth-func]
      solution:
        frame:
          - clear: *clear
          - set: {depth-func: less}
          - draw: wall
          - draw: post
          - draw: {mesh: poster, set: {depth-func: less-equal}}
    hints:
      - The poster ties with the wall, and is farther than the post.
      - Give the poster a function that passes on equal, but not on greater.
    because: The poster now wins its tie with the wall, and still loses to the nearer post.
    claim:
      - {pixel: [6, 5], owner: wall}
      - {at: {draw: poster, pixel: [6, 5]}, incoming: 0.5, stored: 0.5, outcome: depth-fail}
      - {scene: {frame: [{clear: *clear}, {draw: wall}, {draw: post}, {draw: {mesh: poster, set: {depth-func: equal}}}]}, wrong-pixels: 0}
      - {scene: {frame: [{clear: *clear}, {draw: wall}, {draw: post}, {draw: {mesh: poster, set: {depth-func: always}}}]}, pixel: [10, 5], owner: poster}
      - {scene: {frame: [{clear: *clear}, {draw: wall}, {draw: post}, {draw: {mesh: poster, set: {depth-func: greater-equal}}}]}, pixel: [10, 5], owner: poster}

  - id: remember
    say: |
      A uses less, the default in OpenGL and Direct3D 11. B uses less-equal, the default in Direct3D 9 and three.js. If ties matter, set the function yourself, as the code here does.

      **In a tie, less keeps the first draw and less-equal takes the last.**
    captions: [less, less-equal]
    compare: *less
    select: [7, 6]
    show: code
    depth-range: *range
    claim:
      - {owner: green}
      - {scene: *less, owner: red}

terms:
  - id: compare-function
    term: Compare function
    meaning: The question that the depth test asks of the incoming and stored depths, such as "is incoming less than stored?". There are eight.
