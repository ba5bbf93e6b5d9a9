@group(0) @binding(0) var<storage, read> values: array<f32>;
@group(0) @binding(1) var<storage, read_write> doubled: array<f32>;

@compute @workgroup_size(256)
fn main(@builtin(global_invocation_id) id: vec3u, @builtin(num_workgroups) launched: vec3u) {
  for (var i = id.x; i < arrayLength(&values); i += launched.x * 256) {
    doubled[i] = values[i] * 2;
  }
}
