@group(0) @binding(0) var<uniform> block_count: u32;
@group(0) @binding(1) var<storage, read> blocks: array<vec4u>;
@group(0) @binding(2) var<storage, read_write> status: array<u32>;
// Blocks repaired, blocks lost, and two words of a digest of the received ships.
@group(0) @binding(3) var<storage, read_write> summary: array<atomic<u32>, 4>;

var<workgroup> subtotals: array<atomic<u32>, 4>;

// Holds each received block to its own check, whatever the decoder said of it, and sums up the frame.
@compute @workgroup_size(WORKGROUP)
fn audit(thread: Thread) {
  let block = thread_index(thread);
  if (block < block_count) {
    let slot = block * SLOT_VECTORS;
    var check = first_check(block);
    for (var seat = 0u; seat < SHIPS_PER_BLOCK; seat++) {
      check = stir(check, blocks[slot + 1 + seat]);
    }
    let header = header_of(check);
    let verdict = select(BLOCK_LOST, status[block], all(header == blocks[slot]));
    status[block] = verdict;
    atomicAdd(&subtotals[0], u32(verdict != 0 && verdict != BLOCK_LOST));
    atomicAdd(&subtotals[1], u32(verdict == BLOCK_LOST));
    atomicAdd(&subtotals[2], header.x ^ header.z);
    atomicAdd(&subtotals[3], header.y ^ header.w);
  }
  workgroupBarrier();
  if (thread.lane < 4) {
    atomicAdd(&summary[thread.lane], atomicLoad(&subtotals[thread.lane]));
  }
}
