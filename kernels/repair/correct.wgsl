// One thread for each block that `detect` queued. A block beyond repair is left as it came.
@group(0) @binding(0) var<storage, read> damaged_count: u32;
@group(0) @binding(1) var<storage, read> damaged: array<u32>;
@group(0) @binding(2) var<storage, read> remainders: array<Remainder>;
@group(0) @binding(3) var<storage, read_write> blocks: array<vec4u>;
@group(0) @binding(4) var<storage, read_write> status: array<u32>;

@compute @workgroup_size(WORKGROUP)
fn correct(@builtin(workgroup_id) workgroup: vec3u, @builtin(num_workgroups) launched: vec3u, @builtin(local_invocation_index) lane: u32) {
  let first = workgroup_index(workgroup, launched) * WORKGROUP;
  if (first >= damaged_count) {
    return;
  }
  load_field(lane);
  if (first + lane >= damaged_count) {
    return;
  }
  let block = damaged[first + lane];
  if (!decode(block)) {
    status[block] = BLOCK_LOST;
    return;
  }
  var repaired = 0u;
  for (var error = 0u; error < error_count; error++) {
    flip(block, error_powers[error], error_values[error]);
    // An erased byte may have been right all along.
    repaired += u32(error_values[error] != 0);
  }
  status[block] = repaired;
}
