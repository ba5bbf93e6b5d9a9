struct Params {
  shift: vec3f,
  count: u32,
}

@group(0) @binding(0) var<storage, read> points: array<vec3f>;
@group(0) @binding(1) var<storage, read_write> moved: array<vec3f>;
@group(1) @binding(0) var<uniform> params: Params;

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
  if (id.x < params.count) {
    moved[id.x] = points[id.x] + params.shift;
  }
}
