@group(0) @binding(0) var<uniform> block_count: u32;
@group(0) @binding(1) var<storage, read> blocks: array<vec4u>;
@group(0) @binding(2) var<storage, read_write> remainders: array<Remainder>;
@group(0) @binding(3) var<storage, read_write> status: array<u32>;

// One thread a block divides it by the generator polynomial. A block that leaves a remainder is damaged.
@compute @workgroup_size(WORKGROUP)
fn detect(thread: Thread) {
  prepare_division(thread.lane);
  let block = thread_index(thread);
  if (block >= block_count) {
    return;
  }
  var remainder = parity_of(block);
  var any_bits = vec4u();
  for (var part = 0u; part < PARITY_VECTORS; part++) {
    remainder[part] ^= blocks[block * SLOT_VECTORS + DATA_VECTORS + part];
    any_bits |= remainder[part];
  }
  remainders[block] = remainder;
  status[block] = u32(any(any_bits != vec4u()));
}
