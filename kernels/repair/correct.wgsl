// Decodes the blocks that `detect` queued. A block beyond repair is left as it came.
@group(0) @binding(0) var<storage, read> damaged_count: u32;
@group(0) @binding(1) var<storage, read> damaged: array<u32>;
@group(0) @binding(2) var<storage, read> remainders: array<Remainder>;
@group(0) @binding(3) var<storage, read_write> blocks: array<vec4u>;
@group(0) @binding(4) var<storage, read_write> status: array<u32>;

fn correct_block(block: u32) -> u32 {
  if (!decode(block)) {
    return BLOCK_LOST;
  }
  var repaired = 0u;
  for (var error = 0u; error < error_count; error++) {
    flip(block, error_powers[error], error_values[error]);
    // An erased byte may have been right all along.
    repaired += u32(error_values[error] != 0);
  }
  return repaired;
}

@compute @workgroup_size(DECODERS)
fn correct(@builtin(global_invocation_id) thread: vec3u, @builtin(num_workgroups) launched: vec3u) {
  for (var index = thread.x; index < damaged_count; index += launched.x * DECODERS) {
    status[damaged[index]] = correct_block(damaged[index]);
  }
}
