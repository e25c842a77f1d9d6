zstep: 1
title: A health bar on top
summary: Some things should ignore depth. Draw them last, with the test off.
chapter: Whole frames
position: 200
minutes: 7

canvas: {width: 16, height: 12}
meshes:
  hill: {vertices: [[-8, 12, 0.8], [26, 12, 0.8], [4, 5.2, 0.8]], color: [0.5, 0.75, 0.4]}
  tree:
    vertices: [[9, -3, 0.2], [13.7, 9, 0.2], [4.3, 9, 0.2], [8, 9, 0.2], [10, 9, 0.2], [10, 12, 0.2], [8, 12, 0.2]]
    triangles: [[0, 1, 2], [3, 4, 5], [3, 5, 6]]
    colors: [&leaf [0.08, 0.36, 0.26], *leaf, *leaf, &bark [0.35, 0.22, 0.14], *bark, *bark, *bark]
  bar:
    vertices: [[2, 2, 0.5], [13, 2, 0.5], [13, 3, 0.5], [2, 3, 0.5]]
    triangles: &quad [[0, 1, 2], [0, 2, 3]]
    color: [1, 0.3, 0.3]
  panel:
    vertices: [[1, 1, 0.5], [15, 1, 0.5], [15, 4, 0.5], [1, 4, 0.5]]
    triangles: *quad
    color: [0.1, 0.1, 0.16]
frame:
  - &clear {clear: {color: [0.7, 0.86, 0.98], depth: 1}}
  - draw: hill
  - draw: tree
  - &panel {draw: {mesh: panel, overlay: true, set: {depth-test: false}}}
  - &bar {draw: {mesh: bar, overlay: true, set: {depth-test: false}}}

pages:
  - id: cut-bar
    say: |
      The red strip is the player's health bar. It is part of the [HUD](term:hud), or head-up display: information that belongs on the screen, not in the game's world.

      The player has walked up to a tree, and the middle of the bar has vanished.
    notes: Ask why the fault went unnoticed in testing. It shows only when something comes nearer than the bar.
    scene: &cut
      frame: [*clear, {draw: hill}, {draw: tree}, &tested-bar {draw: {mesh: bar, overlay: true}}]
    claim: {wrong-pixels: {at-least: 4}}

  - id: closer
    say: |
      The bar is made of triangles, so it takes the [depth test](term:depth-test) like anything else. It is drawn last, at depth 0.5.

      Now the player steps to one side. Smaller depths are nearer.
    notes: Let the class read the answer from the depth buffer, not from the colours.
    scene:
      frame: [*clear, {draw: hill}, {draw: {mesh: tree, translate: [-4, 0, 0]}}, *tested-bar]
    at: {draw: bar}
    show: side
    overlay: outcomes
    ask: Pick every pixel where the bar will be rejected.
    pick-all: rejected
    hints: Look along row 2 of the depth buffer for numbers below 0.5.
    because: The tree, at 0.2, is nearer than the bar. The test does its job; it cannot know that the bar is special.
    claim: {at: {draw: bar, pixel: [5, 2]}, incoming: 0.5, stored: 0.2, outcome: depth-fail}

  - id: test-off
    say: |
      So switch the test off for the bar. Every one of its [fragments](term:fragment) now writes its colour.

      [Depth writes](term:depth-write) are still switched on, but writing to the [depth buffer](term:depth-buffer) is the last part of the test.
    notes: Many expect 0.5. To pass everywhere and still write depth, leave the test on and use the function always.
    scene:
      frame: [*clear, {draw: hill}, {draw: tree}, *bar]
    at: {draw: bar, pixel: [9, 2]}
    select: [9, 2]
    show: [history, code]
    ask: The bar, at 0.5, covers the tree, at 0.2. What depth does pixel (9, 2) hold afterwards?
    predict: depth
    hints: No test is run, so no part of it happens.
    because: It still holds the tree's 0.2. Switching the test off stops depth writes too.
    claim: {outcome: pass, incoming: 0.5, owner: bar, depth: 0.2}

  - id: too-early
    say: |
      A programmer tidies up, and now the bar is drawn first, still with the test off. For luck, it is moved to depth 0, the nearest there is. The tree follows, at 0.2.
    notes: The history shows the tree being compared with the clear value, not with the bar.
    scene:
      frame:
        - *clear
        - draw: {mesh: bar, overlay: true, translate: [0, 0, -0.5], set: {depth-test: false}}
        - draw: hill
        - draw: tree
    at: {draw: tree}
    play: end
    select: [9, 2]
    show: history
    ask: Which draw ends up in pixel (9, 2)?
    predict: owner
    hints: What did the bar leave in the depth buffer for the tree to be compared with?
    because: The bar left no depth. The tree is compared with the cleared 1, passes, and paints over it.
    claim:
      - {owner: tree}
      - {at: {draw: bar, pixel: [9, 2]}, incoming: 0}
      - {at: {draw: tree, pixel: [9, 2]}, incoming: 0.2, stored: 1, outcome: pass}

  - id: layers
    say: |
      A dark panel behind the bar will make it easier to read. The panel and the bar both have the test off. The hill and the tree have it on.
    notes: The hill and the tree may go in either order. Within the HUD, order is all that there is.
    scene:
      frame: [*clear, {draw: hill}, *panel, {draw: tree}, *bar]
    ask: Order the draws so that the bar lies on its panel, and both lie over the world.
    order: true-picture
    hints: With the test off, a draw covers all that came before it, and nothing that comes after.
    because: The world goes first, then the panel, then the bar. Without the test, the last draw wins.
    claim: {wrong-pixels: {at-least: 8}}

  - id: mend
    say: Here the HUD is drawn in the middle of the world, with the test on.
    try: In the Edit tab you can drag the draws, and select each one to change its settings.
    notes: The function always works as well as switching the test off. Switching off only depth writes does not.
    scene:
      frame:
        - *clear
        - draw: hill
        - draw: {mesh: panel, overlay: true}
        - *tested-bar
        - draw: tree
    ask: Put the whole HUD on top of the tree. The tree must still write its depth.
    challenge:
      allow: [order, depth-test, depth-write, depth-func]
      claim: {pixel: [9, 6], depth: 0.2}
      solution:
        frame: [*clear, {draw: hill}, {draw: tree}, *panel, *bar]
    hints:
      - Two things matter, the order and the test. Changing only one of them is not enough.
      - Draw the tree before the HUD, then switch the test off for both the panel and the bar.
    because: The HUD now comes after the tree, and the tree's depth no longer rejects it.
    claim:
      - {wrong-pixels: {at-least: 10}}
      - {scene: {frame: [*clear, {draw: hill}, {draw: tree}, {draw: {mesh: panel, overlay: true, set: {depth-func: always}}}, {draw: {mesh: bar, overlay: true, set: {depth-func: always}}}]}, wrong-pixels: 0}
      - {scene: {frame: [*clear, {draw: hill}, {draw: tree}, {draw: {mesh: panel, overlay: true, set: {depth-write: false}}}, {draw: {mesh: bar, overlay: true, set: {depth-write: false}}}]}, wrong-pixels: {at-least: 1}}

  - id: remember
    say: |
      The HUD is whole, and the depth buffer shows no trace of it. Switch the test back on before you draw the world again, because the setting lasts until you change it.

      **Draw the world first with the test on, then the HUD last with the test off.**
    notes: Forgetting to switch the test back on gives a right first frame and a jumbled second one.
    select: [9, 2]
    show: [commands, code]
    claim:
      - {wrong-pixels: 0, owner: bar, depth: 0.2}
      - {pixel: [3, 2], owner: bar, depth: 1}

terms:
  - id: hud
    term: HUD
    meaning: Head-up display. Scores, bars, maps and other information drawn over the scene, which nothing in the scene should hide.
