struct Params {
  count: u32,
  step: u32,
}

@group(0) @binding(0) var<uniform> params: Params;
@group(0) @binding(1) var<storage, read_write> counters: array<u32>;

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let end = params.count / 4 * 4;
  for (var i = 4 * id.x; i < min(4 * id.x + 4, end); i++) {
    counters[i] += params.step;
  }
}
