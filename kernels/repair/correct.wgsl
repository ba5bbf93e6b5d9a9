@group(0) @binding(0) var<storage, read_write> blocks: array<vec4u>;
@group(0) @binding(1) var<storage, read_write> status: array<u32>;

var<workgroup> queue: array<u32, WORKGROUP>;
var<workgroup> queued: atomic<u32>;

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

// Gathers the damaged blocks, so that no thread idles beside a clean one, and decodes each: syndromes,
// Berlekamp-Massey, Chien's search, Forney's formula. A block beyond repair is left as it came.
@compute @workgroup_size(DECODERS)
fn correct(thread: Thread) {
  let first = workgroup_index(thread.group, thread.launched) * WORKGROUP;
  for (var block = first + thread.lane; block < min(first + WORKGROUP, extent.blocks); block += DECODERS) {
    if (status[block] != 0) {
      queue[atomicAdd(&queued, 1)] = block;
    }
  }
  storageBarrier();
  workgroupBarrier();
  let count = atomicLoad(&queued);
  for (var index = thread.lane; index < count; index += DECODERS) {
    status[queue[index]] = correct_block(queue[index]);
  }
}
