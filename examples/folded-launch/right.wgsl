@group(0) @binding(0) var<storage, read> rows: array<vec4f>;
@group(0) @binding(1) var<storage, read_write> lengths: array<f32>;

@compute @workgroup_size(1)
fn main(@builtin(workgroup_id) id: vec3u, @builtin(num_workgroups) launched: vec3u) {
  let row = id.y * launched.x + id.x;
  if (row < arrayLength(&rows)) {
    lengths[row] = length(rows[row]);
  }
}
