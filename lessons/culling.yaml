zstep: 1
title: Back-face culling
summary: Skipping triangles that face away is enough for a cube, but not for a torus.
chapter: Solid objects
position: 90
minutes: 10

canvas: {width: 800, height: 600}
camera: {eye: [0, 0, 4], fov-y: 32, near: 2, far: 6}
lights: [{position: [-2, 3, 4]}]
ambient: 0.3
meshes:
  torus: {shape: torus, tube: 0.35, color: [1, 0.68, 0.25], shading: gouraud}
frame:
  - &clear {clear: {color: [0.06, 0.08, 0.14], depth: 1}}
  - set: {depth-test: false, cull: back}
  - &torus {draw: {mesh: torus, rotate: [15, 0, 0]}}

pages:
  - id: hollow-cube
    say: |
      This should be a solid cube, but you seem to be looking into the corner of a room.

      The [depth test](term:depth-test) is off, and the three far sides were drawn last. Can we hide them without comparing any depths?
    notes: Ask what the three far sides have in common. They all face away from the eye.
    scene: &hollow
      lights: &sun [{direction: [1, -3, -2]}]
      meshes: &cube-mesh
        cube: {shape: cube, color: [0.4, 0.8, 1]}
      frame:
        - *clear
        - set: {depth-test: false}
        - &cube {draw: {mesh: cube, scale: 0.6, rotate: [25, -35, 0]}}
    show: truth
    claim:
      - {wrong-pixels: {at-least: 100000}}
      - {scene: {frame: [{set: {cull: back}}, *cube]}, culled: 6}

  - id: winding
    say: |
      A triangle's [winding](term:winding) is the way its corners run on screen. Counter-clockwise means that it faces you, like the left one: top, bottom left, bottom right.

      Back-face [culling](term:culling) throws away triangles that face away. It is now on.
    notes: Number the corners of a paper triangle, then turn it over. Which winding is the front is a convention; Direct3D's default is clockwise.
    scene:
      canvas: {width: 16, height: 12}
      camera: none
      lights: none
      meshes:
        left:  {vertices: [[4, 1, 0.5], [1, 10, 0.5], [7.4, 10, 0.5]], color: [0.4, 0.8, 1], shading: unlit}
        right: {vertices: [[12, 1, 0.5], [15, 10, 0.5], [8.6, 10, 0.5]], color: [1, 0.68, 0.25], shading: unlit}
      frame:
        - *clear
        - set: {depth-test: false, cull: back}
        - draw: left
        - draw: right
    at: {draw: right, triangle: 0}
    ask: The outlined triangle's corners run top, bottom right, bottom left. What happens to it?
    predict: fate
    hints: Trace the three corners with a finger. Does it move like the hands of a clock?
    because: Its corners run clockwise, so it faces away. It is culled whole, before it makes a single [fragment](term:fragment).
    claim:
      - {fate: culled, triangle-fragments: 0}
      - {at: {draw: left, triangle: 0}, fate: kept}

  - id: count
    say: |
      A solid is modelled with every triangle facing outwards. A cube has six sides, of two triangles each.

      This time it stands level with your eye, and just two sides face you.
    notes: Step with Triangle » afterwards. Each culled triangle takes one step and changes nothing.
    scene:
      lights: *sun
      meshes: *cube-mesh
      frame:
        - *clear
        - set: {depth-test: false, cull: back}
        - draw: {mesh: cube, scale: 0.6, rotate: [0, -35, 0]}
    at: {draw: cube, triangle: 11}
    play: end
    ask: How many of its triangles are culled in all?
    predict: culled
    hints: Count the sides that you cannot see, including the top and the bottom.
    because: Four sides face away, which makes 8 of the 12 triangles.
    claim: {primitives: 12, culled: 8, wrong-pixels: 0}

  - id: mend-cube
    say: Here is the hollow cube again. The depth test has to stay off.
    try: Select its [draw](term:draw) in the Edit tab to change its settings.
    notes: Culling front faces keeps exactly the wrong three sides. That is a handy way to look into a room from outside.
    scene: *hollow
    ask: Make the cube look solid.
    challenge:
      allow: [cull, depth-func, depth-write]
      solution:
        frame: &solid-cube [*clear, {set: {depth-test: false, cull: back}}, *cube]
    hints:
      - With the test off, the other depth settings do nothing.
      - The sides that spoil the picture all turn their backs to you.
    because: A cube has no dents or holes, so the sides that face you never overlap. With the rest culled, order no longer matters.
    claim: {scene: {frame: *solid-cube}, wrong-pixels: 0}

  - id: torus
    say: |
      Now a torus, a ring doughnut, with culling on and the test off. It looks smooth thanks to [Gouraud shading](term:gouraud-shading): the lamp's light is worked out at each corner and mixed in between.
    notes: The tilt is 15°. At 30° the near side hides so little of the far side that the fault almost disappears.
    show: truth
    overlay: wrong
    ask: Something is wrong. Pick a pixel that shows the wrong part of the torus.
    pick-one: wrong
    hints: The near side of the ring should pass in front of the far side. Look for a bite taken out of it.
    because: The far side of the ring shows through the near side, although every back face was culled.
    claim:
      - {wrong-pixels: {at-least: 15000}}
      # The distance of the first triangle fixes the tilt.
      - {scene: {frame: [*torus]}, at: {draw: torus, triangle: 0}, distance: {at-least: 2.695, at-most: 2.705}}
      - {scene: {frame: [*clear, {set: {depth-test: false, cull: back}}, {draw: {mesh: torus, rotate: [30, 0, 0]}}]}, wrong-pixels: {at-most: 3000}}

  - id: four-surfaces
    say: |
      Follow your line of sight through the selected pixel. It goes into the near side of the ring and out again, then into the far side and out again. That is four surfaces.
    notes: The history shows the nearer fragment first, then the farther one on top of it.
    select: [400, 300]
    show: [history, side]
    ask: With culling on, how many fragments reach this pixel?
    choices:
      - text: One
        because: Culling does not keep just the nearest surface. It keeps every one that faces you.
      - text: Two
        right: true
      - text: Four
        because: That is the count with culling off. Some of the four face away.
    hints: Where you go into a solid, its surface faces you. Where you come out, it faces away.
    because: The two surfaces where you go in face you, so both survive. Culling cannot choose between them, and the far one happens to be drawn last.
    claim:
      - {tests: 2, writes: 2}
      - {scene: {frame: [*clear, {set: {depth-test: false}}, *torus]}, tests: 4}
      - {scene: {frame: &mended [*clear, {set: {cull: back}}, *torus]}, tests: 2, writes: 1}

  - id: mend-torus
    say: Culling looks at one triangle at a time. It knows which way that triangle faces, but not what lies in front of it.
    select: [400, 300]
    ask: Mend the torus, and keep culling its back faces.
    challenge:
      allow: [cull, depth-test, depth-write, shading]
      slack: 20
      claim: {culled: {at-least: 1000}}
      solution: {frame: *mended}
    hints:
      - Two fragments that both face you want the same pixel. What could choose between them?
      - Something has to compare their depths.
    because: The depth test keeps the nearer of the two fragments, whichever comes first.

  - id: remember
    say: |
      With the depth test on, culling is still worth having. A has it off and B has it on. The pictures match, but A takes about 460,000 fragments and B about 230,000.

      **Culling removes what faces away; the depth test removes what is hidden behind something else.**
    notes: Culling, clipping and the depth test are three different stages. Culling suits closed solids; a single sheet would vanish from behind.
    scene: {frame: *mended}
    captions: [culling off, culling on]
    compare: {frame: &unculled [*clear, *torus]}
    claim:
      - {wrong-pixels: {at-most: 20}, fragments: {at-least: 225000, at-most: 235000}}
      - {scene: {frame: *unculled}, wrong-pixels: {at-most: 20}, fragments: {at-least: 455000, at-most: 465000}}

terms:
  - id: culling
    term: Culling
    meaning: Throwing a triangle away because of the way it faces, before it makes any fragments. Usually those that face away from the eye are culled.
  - id: winding
    term: Winding
    meaning: Whether a triangle's corners, taken in order, run clockwise or counter-clockwise on screen. In zstep, counter-clockwise is the front.
  - id: gouraud-shading
    term: Gouraud shading
    meaning: Working out the light at each corner of a triangle and mixing those colours across it, so that flat triangles look like a curved surface.
