// Row t of `sums` becomes the sum of the first t rows of `ends`. One workgroup a block, one thread a column.
@group(0) @binding(6) var<storage, read> ends: array<u32>;
@group(0) @binding(7) var<storage, read> block_ends: array<u32>;
@group(0) @binding(8) var<storage, read_write> sums: array<u32>;

// Rows are loaded this many at a time, or each would wait out the latency of the last.
const BATCH = 16u;

// Adds up the counts, so that each tile knows how many keys with its digits come before it.
@compute @workgroup_size(WORKGROUP)
fn scan_digits(thread: Thread) {
  let block = thread.group.x;
  let end = min((block + 1) * BLOCK, divide_up(live_pairs(), TILE));
  var sum = 0u;
  for (var first = 0u; first < block; first += BATCH) {
    for (var item = 0u; item < BATCH; item++) {
      sum += select(0, block_ends[min(first + item, block) * RADIX + thread.lane], first + item < block);
    }
  }
  for (var first = block * BLOCK; first < end; first += BATCH) {
    var rows: array<u32, BATCH>;
    for (var item = 0u; item < BATCH; item++) {
      rows[item] = ends[min(first + item, end - 1) * RADIX + thread.lane];
    }
    for (var item = 0u; item < BATCH; item++) {
      sum += rows[item];
      if (first + item < end) {
        sums[(first + item + 1) * RADIX + thread.lane] = sum;
      }
    }
  }
}
