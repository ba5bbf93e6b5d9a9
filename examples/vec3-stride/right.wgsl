struct Params {
  shift: vec3f,
  count: u32,
}

@group(0) @binding(0) var<storage, read> points: array<f32>;
@group(0) @binding(1) var<storage, read_write> moved: array<f32>;
@group(1) @binding(0) var<uniform> params: Params;

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
  if (id.x < params.count) {
    for (var axis = 0u; axis < 3; axis++) {
      moved[3 * id.x + axis] = points[3 * id.x + axis] + params.shift[axis];
    }
  }
}
