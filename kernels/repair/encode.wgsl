@group(0) @binding(0) var<uniform> block_count: u32;
@group(0) @binding(1) var<storage, read_write> blocks: array<vec4u>;

// Divides each block's data by the generator polynomial, and stores the remainder behind it as its parity.
@compute @workgroup_size(WORKGROUP)
fn encode(thread: Thread) {
  prepare_division(thread.lane);
  let block = thread_index(thread);
  if (block >= block_count) {
    return;
  }
  var parity = parity_of(block);
  for (var part = 0u; part < PARITY_VECTORS; part++) {
    blocks[block * SLOT_VECTORS + DATA_VECTORS + part] = parity[part];
  }
}
