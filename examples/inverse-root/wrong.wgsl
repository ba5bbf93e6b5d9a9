@group(0) @binding(0) var<storage, read> values: array<f32>;
@group(0) @binding(1) var<storage, read_write> roots: array<f32>;

const STEPS = 1;

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
  if (id.x < arrayLength(&values)) {
    let value = values[id.x];
    var root = bitcast<f32>(0x5f3759dfu - (bitcast<u32>(value) >> 1));
    for (var step = 0; step < STEPS; step++) {
      root *= 1.5 - 0.5 * value * root * root;
    }
    roots[id.x] = root;
  }
}
