@group(0) @binding(3) var<storage, read> count: u32;
// WGSL has no f64, so each double arrives as its two words.
@group(0) @binding(4) var<storage, read> values: array<vec2u>;

@compute @workgroup_size(WORKGROUP)
fn tally_doubles(@builtin(global_invocation_id) thread: vec3u, @builtin(num_workgroups) launched: vec3u, @builtin(local_invocation_index) lane: u32) {
  for (var index = thread.x; index < count; index += launched.x * WORKGROUP) {
    tally_by_search(values[index]);
  }
  merge_tallies(lane);
}
