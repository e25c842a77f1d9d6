# Attempts at the built-in challenges, honest and not, and whether each should count as met.

- {lesson: clinic-decal, page: mend, tries: "moves the wall back a little", met: true,
   scene: {frame: [&clear {clear: {color: '#a9d3f2', depth: 0}}, &set {set: {depth-func: greater-equal}}, &pavement {draw: {mesh: pavement, scale: 8, translate: [0, -0.01, 0]}}, {draw: {mesh: wall, translate: [0, 0, -0.01]}}, &post {draw: {mesh: post, scale: [0.06, 2.2, 0.06], translate: [1.1, 2.2, 0.6]}}, {draw: poster}]}}
- {lesson: clinic-decal, page: mend, tries: "moves the wall well back", met: true,
   scene: {frame: [*clear, *set, *pavement, {draw: {mesh: wall, translate: [0, 0, -0.3]}}, *post, {draw: poster}]}}
- {lesson: clinic-decal, page: mend, tries: "lifts the poster", met: true,
   scene: {frame: [*clear, *set, *pavement, {draw: wall}, *post, {draw: {mesh: poster, translate: [0, 0, 0.1]}}]}}
- {lesson: clinic-decal, page: mend, tries: "biases the wall away", met: true,
   scene: {frame: [*clear, *set, *pavement, {draw: {mesh: wall, set: {depth-bias: {constant: -1, slope: -1}}}}, *post, {draw: poster}]}}
- {lesson: clinic-decal, page: mend, tries: "switches the poster's test off", met: false,
   scene: {frame: [*clear, *set, *pavement, {draw: wall}, *post, &poster {draw: {mesh: poster, set: {depth-test: false}}}]}}
- {lesson: clinic-decal, page: mend, tries: "also moves the post out of view", met: false,
   scene: {frame: [*clear, *set, *pavement, {draw: wall}, {draw: {mesh: post, scale: [0.06, 2.2, 0.06], translate: [50, 2.2, 0.6]}}, *poster]}}
- {lesson: clinic-decal, page: mend, tries: "moves the wall out of view", met: false,
   scene: {frame: [*clear, *set, *pavement, {draw: {mesh: wall, translate: [0, 0, -200]}}, *post, {draw: poster}]}}
- {lesson: clinic-decal, page: mend, tries: "buries the poster", met: false,
   scene: {frame: [*clear, *set, *pavement, {draw: wall}, *post, {draw: {mesh: poster, translate: [0, 0, -0.1]}}]}}
- {lesson: clinic-decal, page: mend, tries: "clips everything away", met: false,
   scene: {camera: {near: 20}}}
- {lesson: clinic-decal, page: mend, tries: "moves only the near plane", met: false,
   scene: {camera: {near: 1}}}

- {lesson: clinic-ghosts, page: mend, tries: "makes the clear ignore masks", met: true,
   scene: {frame: [{clear: {color: black, depth: 1, obey-masks: false}}, &set-2 {set: {depth-write: true, blend: none}}, {draw: sky}, {draw: hill}, &kite {draw: {mesh: kite, translate-per-frame: [5, -1, 0]}}, &set-3 {set: {depth-write: false, blend: alpha}}, {draw: glass}]}}
- {lesson: clinic-ghosts, page: mend, tries: "also clears to 0.95", met: true,
   scene: {frame: [{clear: {color: black, depth: 0.95, obey-masks: false}}, *set-2, {draw: sky}, {draw: hill}, *kite, *set-3, {draw: glass}]}}
- {lesson: clinic-ghosts, page: mend, tries: "writes no depth at all", met: false,
   scene: {frame: [&clear-2 {clear: {color: black, depth: 1, obey-masks: true}}, *set-2, *set-3, {draw: sky}, {draw: hill}, *kite, {draw: glass}]}}
- {lesson: clinic-ghosts, page: mend, tries: "paints over the old depths", met: false,
   scene: {frame: [*clear-2, *set-2, {draw: {mesh: sky, set: {depth-func: always}}}, {draw: {mesh: hill, set: {depth-func: always}}}, {draw: {mesh: kite, translate-per-frame: [5, -1, 0], set: {depth-func: always}}}, *set-3, {draw: {mesh: glass, set: {depth-func: always}}}]}}

- {lesson: clinic-half-a-head, page: mend, tries: "clears to -2", met: true,
   scene: {frame: [{clear: {color: '#141a2a', depth: -2}}, {set: {depth-func: greater}}, &head {draw: {mesh: head, scale: [0.85, 1, 0.9], translate: [0, 0.25, -0.5]}}, &nose {draw: {mesh: nose, scale: [0.13, 0.18, 0.2], translate: [0, 0.15, 0.4]}}, &eye {draw: {mesh: eye, scale: 0.09, translate: [-0.3, 0.45, 0.3]}}, &eye-2 {draw: {mesh: eye, scale: 0.09, translate: [0.3, 0.45, 0.3]}}, &mouth {draw: {mesh: mouth, scale: [0.24, 0.06, 0.1], translate: [0, -0.22, 0.26]}}, &ear {draw: {mesh: ear, scale: [0.17, 0.26, 0.1], translate: [-0.88, 0.2, -0.45]}}, &ear-2 {draw: {mesh: ear, scale: [0.17, 0.26, 0.1], translate: [0.88, 0.2, -0.45]}}, &hair {draw: {mesh: hair, scale: [0.93, 0.85, 0.9], translate: [0, 0.6, -0.68]}}, &neck {draw: {mesh: neck, scale: [0.38, 0.7, 0.35], translate: [0, -0.8, -0.6]}}, &shirt {draw: {mesh: shirt, scale: [1.5, 0.75, 0.55], translate: [0, -1.7, -0.6]}}]}}
- {lesson: clinic-half-a-head, page: mend, tries: "lets everything pass", met: false,
   scene: {frame: [{clear: {color: '#141a2a', depth: 0}}, {set: {depth-func: always}}, *head, *nose, *eye, *eye-2, *mouth, *ear, *ear-2, *hair, *neck, *shirt]}}
- {lesson: clinic-half-a-head, page: mend, tries: "clips the missing half away", met: false,
   scene: {camera: {far: 0.01}}}

- {lesson: clinic-ignored-ring, page: mend, tries: "switches the ring's test on", met: true,
   scene: {frame: [&clear-3 {clear: {color: '#16223f', depth: 1}}, {draw: {mesh: ring, overlay: true, set: {depth-test: true}}}, {draw: grass}, {draw: crate}, {draw: tree}]}}
- {lesson: clinic-ignored-ring, page: mend, tries: "leaves only the crate after the ring", met: true,
   scene: {frame: [*clear-3, {draw: grass}, {draw: tree}, &ring {draw: {mesh: ring, overlay: true, set: {depth-test: false}}}, {draw: crate}]}}
- {lesson: clinic-ignored-ring, page: mend, tries: "hides the tree and the grass", met: false,
   scene: {frame: [*clear-3, *ring, {draw: {mesh: grass, set: {depth-func: never}}}, {draw: crate}, {draw: {mesh: tree, set: {depth-func: never}}}]}}

- {lesson: clinic-inside-out, page: mend, tries: "culls nothing", met: true,
   scene: {frame: [&clear-4 {clear: {color: '#5fa8dc', depth: 1}}, {set: {cull: back}}, &lawn {draw: {mesh: lawn, scale: [12, 1, 6], translate: [0, -0.03, 1]}}, &house {draw: {mesh: house, rotate: [0, -12, 0], translate: [-1.7, 0, 0]}}, {draw: {mesh: house, scale: [-1, 1, 1], rotate: [0, 12, 0], translate: [1.7, 0, 0], set: {cull: none}}}]}}
- {lesson: clinic-inside-out, page: mend, tries: "drops the mirror", met: false,
   scene: {frame: [*clear-4, {set: {cull: back}}, *lawn, *house, {draw: {mesh: house, scale: 1, rotate: [0, 12, 0], translate: [1.7, 0, 0]}}]}}
- {lesson: clinic-inside-out, page: mend, tries: "shrinks the house away", met: false,
   scene: {frame: [*clear-4, {set: {cull: back}}, *lawn, *house, {draw: {mesh: house, scale: 0.001, rotate: [0, 12, 0], translate: [1.7, 0, 0]}}]}}

- {lesson: clinic-no-sky, page: mend, tries: "uses equal", met: true,
   scene: {frame: [&clear-5 {clear: {color: black, depth: 1}}, {set: {depth-func: less}}, {draw: field}, {draw: hill}, {draw: peak}, {draw: {mesh: sky, set: {depth-func: equal}}}]}}
- {lesson: clinic-no-sky, page: mend, tries: "draws the sky first, untested", met: true,
   scene: {frame: [*clear-5, {set: {depth-func: less}}, &sky {draw: {mesh: sky, set: {depth-test: false}}}, {draw: field}, {draw: hill}, {draw: peak}]}}
- {lesson: clinic-no-sky, page: mend, tries: "draws the sky last, untested", met: false,
   scene: {frame: [*clear-5, {set: {depth-func: less}}, {draw: field}, {draw: hill}, {draw: peak}, *sky]}}

- {lesson: clinic-panel, page: mend, tries: "stops sorting, and lets the glass write depth", met: true,
   scene: {sort: {by: none}, frame: [&clear-6 {clear: {color: '#141a2a', depth: 1}}, &set-4 {set: {blend: none, depth-write: true}}, &floor {draw: {mesh: floor, scale: [2.3, 1, 0.8], translate: [0, -1.2, -0.2]}}, {set: {blend: alpha, depth-write: true}}, {draw: panel}, {draw: button}]}}
- {lesson: clinic-panel, page: mend, tries: "sorts near to far", met: false,
   scene: {sort: {by: object, order: near-to-far}}}
- {lesson: clinic-panel, page: mend, tries: "lets the button write depth", met: false,
   scene: {frame: [*clear-6, *set-4, *floor, {set: {blend: alpha, depth-write: false}}, {draw: panel}, {draw: {mesh: button, set: {depth-write: true}}}]}}

- {lesson: clinic-reversed-nothing, page: mend, tries: "clears to nearly 0", met: true,
   scene: {frame: [{clear: {color: '#5fa8dc', depth: 0.001}}, {set: {depth-func: greater}}, &ball {draw: {mesh: ball, scale: 0.7, translate: [-0.9, 0.7, 1]}}, &crate {draw: {mesh: crate, scale: 0.9, rotate: [0, 30, 0], translate: [0.3, 0.88, -1.2]}}, &tower {draw: {mesh: tower, scale: [0.9, 2.5, 0.9], rotate: [0, 25, 0], translate: [2.6, 2.45, -6]}}, &ground {draw: {mesh: ground, scale: 40}}, &crosshair {draw: {mesh: crosshair, scale: 0.012, translate: [0, 1.5, 5], overlay: true, set: {depth-test: false}}}]}}
- {lesson: clinic-reversed-nothing, page: mend, tries: "goes back to less", met: false,
   scene: {frame: [&clear-7 {clear: {color: '#5fa8dc', depth: 1}}, {set: {depth-func: less}}, *ball, *crate, *tower, *ground, *crosshair]}}
- {lesson: clinic-reversed-nothing, page: mend, tries: "lets everything pass", met: false,
   scene: {frame: [*clear-7, {set: {depth-func: always}}, *ball, *crate, *tower, *ground, *crosshair]}}

- {lesson: clinic-second-frame, page: mend, tries: "clears to 0.9", met: true,
   scene: {frame: [{clear: {color: '#5fa8dc', depth: 0.9}}, {set: {depth-func: less}}, {draw: hull}, {draw: sail}, {draw: sea}]}}
- {lesson: clinic-second-frame, page: mend, tries: "lets ties pass", met: false,
   scene: {frame: [{clear: {color: '#5fa8dc'}}, {set: {depth-func: less-equal}}, {draw: hull}, {draw: sail}, {draw: sea}]}}
- {lesson: clinic-second-frame, page: mend, tries: "switches the test off", met: false,
   scene: {frame: [{clear: {color: '#5fa8dc'}}, {set: {depth-func: less, depth-test: false}}, {draw: hull}, {draw: sail}, {draw: sea}]}}
- {lesson: clinic-second-frame, page: mend, tries: "clears in front of the sea", met: false,
   scene: {frame: [{clear: {color: '#5fa8dc', depth: 0.5}}, {set: {depth-func: less}}, {draw: hull}, {draw: sail}, {draw: sea}]}}

- {lesson: clinic-shimmer, page: mend, tries: "moves near to 1", met: true,
   scene: {camera: {near: 1}}}
- {lesson: clinic-shimmer, page: mend, tries: "reverses z with floats", met: true,
   scene: {canvas: {depth-format: d32f}, camera: {depth: reversed}, frame: [{clear: {color: '#9ccbf0', depth: 0}}, {draw: {mesh: ground, scale: 200, translate: [0, -0.05, 0], set: {depth-func: greater-equal}}}, {draw: {mesh: windows, set: {depth-func: greater-equal}}}, {draw: {mesh: houses, set: {depth-func: greater-equal}}}]}}
- {lesson: clinic-shimmer, page: mend, tries: "draws the houses with less", met: false,
   scene: {frame: [{clear: {color: '#9ccbf0', depth: 1}}, {draw: {mesh: ground, scale: 200, translate: [0, -0.05, 0]}}, {draw: windows}, {draw: {mesh: houses, set: {depth-func: less}}}]}}
- {lesson: clinic-shimmer, page: mend, tries: "clips the far houses away", met: false,
   scene: {camera: {far: 25}}}

- {lesson: clinic-smoke, page: mend, tries: "draws the smoke before the wall", met: true,
   scene: {frame: [&clear-8 {clear: {color: '#16223f', depth: 1}}, {draw: ground}, &smoke {draw: {mesh: smoke, set: {blend: alpha, depth-write: false}}}, {draw: wall}, {clear: {depth: 1}}, &sword {draw: {mesh: sword, overlay: true}}]}}
- {lesson: clinic-smoke, page: mend, tries: "lets the sword always pass, with no second clear", met: true,
   scene: {frame: [*clear-8, {clear: {depth: 1}}, {draw: ground}, {draw: wall}, {draw: {mesh: sword, overlay: true, set: {depth-func: always}}}, *smoke]}}
- {lesson: clinic-smoke, page: mend, tries: "loses the second clear", met: false,
   scene: {frame: [*clear-8, {clear: {depth: 1}}, {draw: ground}, {draw: wall}, *sword, *smoke]}}
- {lesson: clinic-smoke, page: mend, tries: "hides the smoke", met: false,
   scene: {frame: [*clear-8, {draw: ground}, {draw: wall}, {clear: {depth: 1}}, *sword, {draw: {mesh: smoke, set: {blend: alpha, depth-write: false, depth-func: never}}}]}}

- {lesson: clinic-sprite-box, page: mend, tries: "draws the gem last", met: true,
   scene: {frame: [&clear-9 {clear: {color: '#141a2a', depth: 1}}, {draw: hill}, {draw: sky}, {draw: {mesh: gem, set: {blend: alpha}}}]}}
- {lesson: clinic-sprite-box, page: mend, tries: "switches the gem's depth write off", met: false,
   scene: {frame: [*clear-9, {draw: {mesh: gem, set: {blend: alpha, depth-write: false}}}, {draw: hill}, {draw: sky}]}}

- {lesson: clipping, page: mend, tries: "fits the planes closely", met: true,
   scene: {camera: {near: 2.5, far: 22}}}
- {lesson: clipping, page: mend, tries: "opens the planes very wide", met: true,
   scene: {camera: {near: 0.001, far: 1000}}}
- {lesson: clipping, page: mend, tries: "still cuts the ground", met: false,
   scene: {camera: {near: 1, far: 21}}}
- {lesson: clipping, page: mend, tries: "switches the test off", met: false,
   scene: {frame: [{clear: {color: '#bfe3f5', depth: 1}}, {draw: {mesh: ground, set: {depth-test: false}}}, {draw: {mesh: crate, scale: 0.55, rotate: [0, 40, 0], translate: [-1.1, 0.56, -4.1], set: {depth-test: false}}}, {draw: {mesh: ball, translate: [1.5, 1, -8], set: {depth-test: false}}}, {draw: {mesh: tower, scale: [1, 3.5, 1], rotate: [0, 30, 0], translate: [-1, 3.5, -18], set: {depth-test: false}}}]}}

- {lesson: compare-functions, page: mend, tries: "uses equal", met: true,
   scene: {frame: [&clear-10 {clear: {color: '#141a2b', depth: 1}}, {set: {depth-func: less}}, {draw: wall}, {draw: post}, {draw: {mesh: poster, set: {depth-func: equal}}}]}}
- {lesson: compare-functions, page: mend, tries: "uses always", met: false,
   scene: {frame: [*clear-10, {set: {depth-func: less}}, {draw: wall}, {draw: post}, {draw: {mesh: poster, set: {depth-func: always}}}]}}
- {lesson: compare-functions, page: mend, tries: "hides the wall", met: false,
   scene: {frame: [*clear-10, {set: {depth-func: less}}, {draw: {mesh: wall, set: {depth-func: never}}}, {draw: post}, {draw: poster}]}}

- {lesson: coverage, page: mend, tries: "drops the corners nearly in place", met: true,
   scene: {meshes: {blue: {vertices: [[5, 8, 0.5], [5, 3.2, 0.5], [9.9, 8, 0.5]]}}}}
- {lesson: coverage, page: mend, tries: "hides the overlap behind gold", met: false,
   scene: {meshes: {blue: {vertices: [[5, 8, 0.6], [5, 3, 0.6], [10.9, 8, 0.6]]}}}}
- {lesson: coverage, page: mend, tries: "leaves a crack", met: false,
   scene: {meshes: {blue: {vertices: [[5, 8, 0.5], [5, 4.2, 0.5], [8.8, 8, 0.5]]}}}}

- {lesson: culling, page: mend-cube, tries: "culls front faces", met: false,
   scene: {frame: [&clear-11 {clear: {color: [0.06, 0.08, 0.14], depth: 1}}, {set: {depth-test: false}}, {draw: {mesh: cube, scale: 0.6, rotate: [25, -35, 0], set: {cull: front}}}]}}
- {lesson: culling, page: mend-cube, tries: "changes the function", met: false,
   scene: {frame: [*clear-11, {set: {depth-test: false}}, {draw: {mesh: cube, scale: 0.6, rotate: [25, -35, 0], set: {depth-func: less}}}]}}
- {lesson: culling, page: mend-torus, tries: "tests depth, but stops culling", met: false,
   scene: {frame: [*clear-11, &set-5 {set: {depth-test: false, cull: back}}, {draw: {mesh: torus, rotate: [15, 0, 0], set: {depth-test: true, cull: none}}}]}}
- {lesson: culling, page: mend-torus, tries: "tests depth, but writes none", met: false,
   scene: {frame: [*clear-11, *set-5, {draw: {mesh: torus, rotate: [15, 0, 0], set: {depth-test: true, depth-write: false}}}]}}

- {lesson: cutouts, page: crossed-cards, tries: "alpha-tests only the first card", met: true,
   scene: {frame: [&clear-12 {clear: {color: [0.42, 0.65, 0.86], depth: 1}}, &grass {draw: {mesh: grass, scale: 4, translate: [0, -0.02, 0]}}, {set: {blend: alpha}}, {draw: {mesh: dark, set: {alpha-test: 0.5}}}, &light {draw: {mesh: light, rotate: [0, 90, 0]}}]}}
- {lesson: cutouts, page: crossed-cards, tries: "swaps the cards", met: false,
   scene: {frame: [*clear-12, *grass, {set: {blend: alpha}}, *light, {draw: dark}]}}
- {lesson: cutouts, page: crossed-cards, tries: "switches depth writes off", met: false,
   scene: {frame: [*clear-12, *grass, {set: {blend: alpha, depth-write: false}}, {draw: dark}, *light]}}

- {lesson: depth-conventions, page: mend, tries: "uses greater-equal and -801", met: true,
   scene: {frame: [{clear: {color: '#141a2b', depth: -801}}, {set: {depth-func: greater-equal}}, {draw: pink}, {draw: gold}, {draw: blue}]}}
- {lesson: depth-conventions, page: mend, tries: "changes only the function", met: false,
   scene: {frame: [{clear: {color: '#141a2b', depth: 1}}, {set: {depth-func: greater}}, {draw: pink}, {draw: gold}, {draw: blue}]}}
- {lesson: depth-conventions, page: mend, tries: "changes only the clear", met: false,
   scene: {frame: [{clear: {color: '#141a2b', depth: -10000}}, {set: {depth-func: less}}, {draw: pink}, {draw: gold}, {draw: blue}]}}

- {lesson: double-buffering, page: blank-screen, tries: "clears after the present", met: true,
   scene: {frame: [&cube {draw: {mesh: cube, rotate: [30, 25, 0], rotate-per-frame: [0, 1, 0]}}, {present: copy}, &clear-13 {clear: {color: black, depth: 1}}]}}
- {lesson: double-buffering, page: blank-screen, tries: "presents before drawing", met: false,
   scene: {frame: [*clear-13, {present: copy}, *cube]}}
- {lesson: double-buffering, page: blank-screen, tries: "shows each frame late", met: false,
   scene: {frame: [{present: copy}, *clear-13, *cube]}}
- {lesson: double-buffering, page: trail, tries: "copies before the swap", met: true,
   scene: {frame: [&block {draw: {mesh: block, translate-per-frame: [4, 0, 0]}}, {present: copy}, {present: swap}]}}
- {lesson: double-buffering, page: trail, tries: "drops the second buffer", met: false,
   scene: {frame: [*block]}}
- {lesson: double-buffering, page: trail, tries: "switches the test off", met: false,
   scene: {frame: [{draw: {mesh: block, translate-per-frame: [4, 0, 0], set: {depth-test: false}}}, {present: swap}]}}

- {lesson: draw-order, page: mend, tries: "switches the test on", met: true,
   scene: {frame: [&clear-14 {clear: {color: '#62b06a', depth: 1}}, {set: {depth-test: true}}, {draw: road}, {draw: van}]}}
- {lesson: draw-order, page: mend, tries: "sorts near to far", met: true,
   scene: {sort: {by: object, order: near-to-far}}}
- {lesson: draw-order, page: mend, tries: "tests only the road", met: false,
   scene: {frame: [*clear-14, {set: {depth-test: false}}, {draw: {mesh: road, set: {depth-test: true}}}, {draw: van}]}}
- {lesson: draw-order, page: mend, tries: "reorders under the sort", met: false,
   scene: {frame: [*clear-14, {set: {depth-test: false}}, {draw: van}, {draw: road}]}}

- {lesson: floating-horizon, page: backwards, tries: "turns it nearly back", met: true,
   scene: {frame: [&clear-15 {clear: {color: [0.05, 0.07, 0.14], depth: 1}}, &set-6 {set: {depth-test: false, horizon: true}}, {draw: {mesh: ripple, rotate: [0, 1, 0]}}]}}
- {lesson: floating-horizon, page: backwards, tries: "turns it to 30 degrees", met: true,
   scene: {frame: [*clear-15, *set-6, {draw: {mesh: ripple, rotate: [0, 30, 0]}}]}}
- {lesson: floating-horizon, page: backwards, tries: "leaves the far slices first", met: false,
   scene: {frame: [*clear-15, *set-6, {draw: {mesh: ripple, rotate: [0, 120, 0]}}]}}
- {lesson: floating-horizon, page: backwards, tries: "turns it upside down", met: false,
   scene: {frame: [*clear-15, *set-6, {draw: {mesh: ripple, rotate: [180, 180, 0]}}]}}
- {lesson: floating-horizon, page: backwards, tries: "swaps the horizon for the depth test", met: false,
   scene: {frame: [*clear-15, *set-6, {draw: {mesh: ripple, rotate: [0, 0, 0], set: {horizon: false, depth-test: true}}}]}}

- {lesson: hud, page: mend, tries: "draws the HUD last with always", met: true,
   scene: {frame: [&clear-16 {clear: {color: [0.7, 0.86, 0.98], depth: 1}}, {draw: hill}, {draw: tree}, {draw: {mesh: panel, overlay: true, set: {depth-func: always}}}, {draw: {mesh: bar, overlay: true, set: {depth-func: always}}}]}}
- {lesson: hud, page: mend, tries: "switches the tree's depth write off", met: false,
   scene: {frame: [*clear-16, {draw: hill}, {draw: {mesh: tree, set: {depth-write: false}}}, &panel {draw: {mesh: panel, overlay: true}}, &bar {draw: {mesh: bar, overlay: true}}]}}
- {lesson: hud, page: mend, tries: "switches every test off", met: false,
   scene: {frame: [*clear-16, {draw: {mesh: hill, set: {depth-test: false}}}, {draw: {mesh: tree, set: {depth-test: false}}}, {draw: {mesh: panel, overlay: true, set: {depth-test: false}}}, {draw: {mesh: bar, overlay: true, set: {depth-test: false}}}]}}
- {lesson: hud, page: mend, tries: "changes only the order", met: false,
   scene: {frame: [*clear-16, {draw: hill}, {draw: tree}, *panel, *bar]}}

- {lesson: interpolation, page: mend, tries: "also draws the post first", met: true,
   scene: {frame: [&clear-17 {clear: {color: '#141a2b', depth: 20}}, {draw: post}, {draw: {mesh: wall, set: {interpolation: perspective}}}]}}
- {lesson: interpolation, page: mend, tries: "only draws the post first", met: false,
   scene: {frame: [*clear-17, {draw: post}, &wall {draw: {mesh: wall, set: {interpolation: screen-linear}}}]}}
- {lesson: interpolation, page: mend, tries: "paints over a post that writes no depth, which is not allowed", met: false,
   scene: {frame: [*clear-17, {draw: {mesh: post, set: {depth-write: false}}}, *wall]}}

- {lesson: intersecting-polygons, page: mend, tries: "tests only cream and teal", met: true,
   scene: {frame: [&clear-18 {clear: {color: '#141a2b', depth: 1}}, {set: {depth-test: false}}, {draw: {mesh: cream, set: {depth-test: true}}}, {draw: coral}, &teal {draw: {mesh: teal, set: {depth-test: true}}}]}}
- {lesson: intersecting-polygons, page: mend, tries: "tests only teal", met: false,
   scene: {frame: [*clear-18, {set: {depth-test: false}}, {draw: cream}, {draw: coral}, *teal]}}
- {lesson: intersecting-polygons, page: mend, tries: "sorts the triangles", met: false,
   scene: {sort: {by: triangle}}}

- {lesson: overdraw, page: second-pass, tries: "uses less-equal", met: true,
   scene: {frame: [&clear-19 {clear: {color: black, depth: 1}}, &set-7 {set: {depth-func: less, color-write: false}}, {draw: gold}, {draw: blue}, {set: {color-write: true, depth-func: less-equal}}, {draw: gold}, {draw: blue}]}}
- {lesson: overdraw, page: second-pass, tries: "colours the first pass", met: false,
   scene: {frame: [*clear-19, {set: {depth-func: less, color-write: true}}, {draw: gold}, {draw: blue}, {set: {color-write: true}}, {draw: gold}, {draw: blue}]}}
- {lesson: overdraw, page: second-pass, tries: "empties the first pass", met: false,
   scene: {frame: [*clear-19, *set-7, {draw: {mesh: gold, set: {depth-write: false}}}, {draw: {mesh: blue, set: {depth-write: false}}}, {set: {color-write: true}}, {draw: gold}, {draw: blue}]}}

- {lesson: painters-algorithm, page: sort-it, tries: "sorts objects", met: false,
   scene: {sort: {by: object}}}
- {lesson: painters-algorithm, page: sort-it, tries: "sorts near to far", met: false,
   scene: {sort: {by: triangle, order: near-to-far}}}
- {lesson: painters-algorithm, page: mend-crossing, tries: "tests both, unsorted", met: true,
   scene: {sort: {by: none}, frame: [&clear-20 {clear: {color: [0.06, 0.08, 0.14], depth: 1}}, {set: {depth-test: true}}, {draw: ramp}, {draw: flat}]}}
- {lesson: painters-algorithm, page: mend-crossing, tries: "tests only the ramp", met: false,
   scene: {frame: [*clear-20, {set: {depth-test: false}}, {draw: {mesh: ramp, set: {depth-test: true}}}, {draw: flat}]}}
- {lesson: painters-algorithm, page: mend-crossing, tries: "sorts near to far", met: false,
   scene: {sort: {by: triangle, order: near-to-far}}}

- {lesson: point-torus, page: shrink, tries: "shrinks it to a quarter", met: true,
   scene: {frame: [&clear-21 {clear: {color: [0.04, 0.05, 0.12], depth: 1}}, {draw: {mesh: torus, rotate: [30, 0, 0], scale: 0.25}}]}}
- {lesson: point-torus, page: shrink, tries: "shrinks it to a dot", met: false,
   scene: {frame: [*clear-21, {draw: {mesh: torus, rotate: [30, 0, 0], scale: 0.01}}]}}
- {lesson: point-torus, page: shrink, tries: "squashes it to a streak", met: false,
   scene: {frame: [*clear-21, {draw: {mesh: torus, rotate: [30, 0, 0], scale: [0.02, 0.4, 0.4]}}]}}
- {lesson: point-torus, page: shrink, tries: "shrinks it too little", met: false,
   scene: {frame: [*clear-21, {draw: {mesh: torus, rotate: [30, 0, 0], scale: 0.8}}]}}

- {lesson: reversed-z, page: mend, tries: "stores distances as floats", met: true,
   scene: {canvas: {depth-format: d32f}, camera: {depth: distance}, frame: [{clear: {color: '#0b1022', depth: 10000}}, {set: {cull: back}}, {draw: cockpit}, &ocean {draw: {mesh: ocean, scale: 2000, translate: [0, 200, -7000]}}, &rock {draw: {mesh: rock, scale: 1994, translate: [0, 200, -7000]}}]}}
- {lesson: reversed-z, page: mend, tries: "reverses z in 24 bits", met: false,
   scene: {camera: {depth: reversed}, frame: [{clear: {color: '#0b1022', depth: 0}}, {set: {cull: back, depth-func: greater-equal}}, {draw: cockpit}, *ocean, *rock]}}
- {lesson: reversed-z, page: mend, tries: "draws the rock with less", met: false,
   scene: {frame: [{clear: {color: '#0b1022', depth: 1}}, {set: {cull: back}}, {draw: cockpit}, *ocean, {draw: {mesh: rock, scale: 1994, translate: [0, 200, -7000], set: {depth-func: less}}}]}}
- {lesson: reversed-z, page: mend, tries: "clips the cockpit away", met: false,
   scene: {camera: {near: 1000}}}

- {lesson: sorting-transparency, page: one-mesh, tries: "also writes depth", met: true,
   scene: {sort: {by: triangle}, frame: [&clear-22 {clear: {color: [0.08, 0.1, 0.18], depth: 1}}, {set: {blend: alpha, depth-write: true}}, {draw: {mesh: ring, rotate: [0, 60, 15]}}]}}
- {lesson: sorting-transparency, page: one-mesh, tries: "culls back faces", met: false,
   scene: {frame: [*clear-22, {set: {blend: alpha, depth-write: false}}, {draw: {mesh: ring, rotate: [0, 60, 15], set: {cull: back}}}]}}

- {lesson: stencil, page: outline, tries: "uses equal with 0", met: true,
   scene: {frame: [&clear-23 {clear: {color: [0.07, 0.09, 0.16], depth: 1, stencil: 0}}, &gem {draw: {mesh: gem, set: {stencil: {func: always, ref: 1, pass: replace}}}}, {draw: {mesh: halo, set: {depth-test: false, stencil: {func: equal, ref: 0}}}}]}}
- {lesson: stencil, page: outline, tries: "hides the halo", met: false,
   scene: {frame: [*clear-23, *gem, {draw: {mesh: halo, set: {depth-test: false, stencil: {func: always, ref: 1}, color-write: false}}}]}}
- {lesson: stencil, page: mend, tries: "increments where depth fails", met: true,
   scene: {frame: [*clear-23, {draw: post}, {draw: {mesh: gem, set: {stencil: {func: always, ref: 1, depth-fail: increment, pass: replace}}}}, &halo {draw: {mesh: halo, set: {depth-test: false, stencil: {func: not-equal, ref: 1}}}}]}}
- {lesson: stencil, page: mend, tries: "draws the gem over the post", met: false,
   scene: {frame: [*clear-23, {draw: post}, {draw: {mesh: gem, set: {stencil: {func: always, ref: 1, pass: replace}, depth-test: false}}}, *halo]}}
- {lesson: stencil, page: mend, tries: "hides the halo behind the post", met: false,
   scene: {frame: [*clear-23, {draw: post}, *gem, {draw: {mesh: halo, set: {depth-test: true, stencil: {func: not-equal, ref: 1}}}}]}}

- {lesson: transparent-before-opaque, page: mend, tries: "draws the glass last, with no depth write", met: true,
   scene: {frame: [&clear-24 {clear: {color: black, depth: 1}}, {set: {blend: alpha}}, {draw: red}, &green {draw: {mesh: green, set: {depth-write: false}}}]}}
- {lesson: transparent-before-opaque, page: mend, tries: "only switches the glass's depth write off", met: false,
   scene: {frame: [*clear-24, {set: {blend: alpha}}, *green, {draw: red}]}}

- {lesson: z-buffer, page: mend, tries: "also clears to 0.9", met: true,
   scene: {frame: [{clear: {color: '#141a2b', depth: 0.9}}, {draw: {mesh: gold, set: {depth-write: true}}}, {draw: blue}, {draw: pink}]}}
- {lesson: z-buffer, page: mend, tries: "clears in front of the others", met: false,
   scene: {frame: [{clear: {color: '#141a2b', depth: 0.4}}, {draw: {mesh: gold, set: {depth-write: false}}}, {draw: blue}, {draw: pink}]}}
- {lesson: z-buffer, page: mend, tries: "switches every test off", met: false,
   scene: {frame: [{clear: {color: '#141a2b', depth: 1}}, {draw: {mesh: gold, set: {depth-write: false, depth-test: false}}}, {draw: {mesh: blue, set: {depth-test: false}}}, {draw: {mesh: pink, set: {depth-test: false}}}]}}

- {lesson: z-fighting, page: planes, tries: "moves near to 10", met: true,
   scene: {camera: {near: 10}}}
- {lesson: z-fighting, page: planes, tries: "halves far", met: false,
   scene: {camera: {far: 500}}}
- {lesson: z-fighting, page: planes, tries: "clips the board away", met: false,
   scene: {camera: {far: 70}}}
- {lesson: z-fighting, page: no-gap, tries: "biases the board away", met: true,
   scene: {frame: [&clear-25 {clear: {color: '#b5dcf7', depth: 1}}, {draw: ground}, {draw: legs}, {draw: {mesh: board, set: {depth-bias: {constant: 1, slope: 1}}}}, &pole {draw: {mesh: pole, scale: [1, 27, 1], translate: [14, 0, 8]}}, {draw: letter}]}}
- {lesson: z-fighting, page: no-gap, tries: "uses always", met: false,
   scene: {frame: [*clear-25, {draw: ground}, {draw: legs}, {draw: board}, *pole, {draw: {mesh: letter, set: {depth-func: always}}}]}}
- {lesson: z-fighting, page: no-gap, tries: "pulls the letter through the pole", met: false,
   scene: {frame: [*clear-25, {draw: ground}, {draw: legs}, {draw: board}, *pole, {draw: {mesh: letter, set: {depth-bias: {constant: -1000000, slope: 0}}}}]}}

- {lesson: reading-the-screen, page: change, met: true, tries: white by name, scene: {meshes: {sail: {color: white}}}}
- {lesson: reading-the-screen, page: change, met: false, tries: a white sea, scene: {meshes: {sea: {color: white}, sail: {color: white}}}}
- {lesson: projection, page: mend, met: true, tries: other close planes, scene: {camera: {near: 3.7, far: 8.1}}}
- {lesson: projection, page: mend, met: false, tries: cutting the nearest corner off, scene: {camera: {near: 4.2, far: 8.1}}}
- {lesson: projection, page: mend, met: false, tries: far alone, scene: {camera: {far: 8.1}}}
- {lesson: barycentric, page: mend, met: false, tries: no depth test, scene: {frame: [{clear: {color: "#141a2b", depth: 1}}, {draw: {mesh: floor, set: {interpolation: screen-linear, depth-test: false}}}]}}
