@group(0) @binding(0) var<storage, read> values: array<f32>;
@group(0) @binding(1) var<storage, read_write> converted: array<u32>;

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
  if (id.x < arrayLength(&values)) {
    let value = values[id.x];
    converted[id.x] = select(u32(value), 0xffffffffu, value >= 4294967296.0);
  }
}
