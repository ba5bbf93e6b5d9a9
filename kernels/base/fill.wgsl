@group(0) @binding(0) var<uniform> word: u32;
@group(0) @binding(1) var<storage, read_write> filled: array<vec4u>;

@compute @workgroup_size(WORKGROUP)
fn fill(@builtin(workgroup_id) workgroup: vec3u, @builtin(num_workgroups) launched: vec3u, @builtin(local_invocation_index) lane: u32) {
  let index = workgroup_index(workgroup, launched) * WORKGROUP + lane;
  if (index < arrayLength(&filled)) {
    filled[index] = vec4u(word);
  }
}
