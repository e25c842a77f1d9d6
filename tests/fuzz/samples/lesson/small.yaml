zstep: 1
canvas: {width: 12, height: 9, depth-format: d24s8}
camera: {eye: [0, 1, 4], fov-y: 50, near: 0.5, far: 20}
meshes:
  a: {vertices: [[-1, -1, 0], [1, -1, 0], [0, 1, 5]], colors: [red, "#00ff00", [0, 0, 1, 0.5]]}
  b: {shape: torus, samples: [5, 4], as: lines}
  c: {surface: {y: sin(x) * z}, samples: [3, 3]}
frame: &all
  - clear: {color: black, depth: 1, stencil: 0}
  - set: {blend: alpha, depth-bias: {constant: 1, slope: 1}, stencil: {func: always, ref: 1, pass: replace}}
  - draw: a
  - draw: {mesh: b, scale: 2}
  - draw: c
pages:
  - {id: one, say: Text, at: {draw: a}, predict: passed, claim: {fragments: {at-least: 1}}}
  - {id: two, scene: {frame: *all, sort: {by: triangle}}, grid: [1, 1, 2, 2]}
