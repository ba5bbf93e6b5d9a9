// A row a tile, a column a digit value: how many of the tile's keys have that digit or a smaller one.
@group(0) @binding(6) var<storage, read_write> ends: array<u32>;
// The sum of those rows for each BLOCK of tiles. The scatter clears it.
@group(0) @binding(7) var<storage, read_write> block_ends: array<atomic<u32>>;

const_assert RADIX == WORKGROUP;

var<workgroup> counts: array<atomic<u32>, RADIX>;
var<workgroup> partial_sums: array<u32, 2 * WORKGROUP>;

// The sum of this thread's value and those of all before it. Each step reaches four times as far.
fn inclusive_sum(lane: u32, value: u32) -> u32 {
  var sum = value;
  var side = 0u;
  for (var reach = 1u; reach < WORKGROUP; reach *= 4) {
    partial_sums[side + lane] = sum;
    workgroupBarrier();
    for (var back = 1u; back < 4; back++) {
      if (lane >= back * reach) {
        sum += partial_sums[side + lane - back * reach];
      }
    }
    side ^= WORKGROUP;
  }
  return sum;
}

// Counts how often each digit value occurs in each tile of keys.
@compute @workgroup_size(WORKGROUP)
fn count_digits(@builtin(workgroup_id) workgroup: vec3u, @builtin(num_workgroups) launched: vec3u, @builtin(local_invocation_index) lane: u32) {
  let tile = workgroup_index(workgroup, launched);
  let live = live_pairs();
  if (tile * TILE >= live) {
    return;
  }
  var held: array<u32, PAIRS_PER_THREAD>;
  for (var item = 0u; item < PAIRS_PER_THREAD; item++) {
    held[item] = padded_key(tile * TILE + item * WORKGROUP + lane, live);
  }
  for (var item = 0u; item < PAIRS_PER_THREAD; item++) {
    atomicAdd(&counts[digit_of(held[item])], 1);
  }
  workgroupBarrier();
  let end = inclusive_sum(lane, atomicLoad(&counts[lane]));
  ends[tile * RADIX + lane] = end;
  atomicAdd(&block_ends[tile / BLOCK * RADIX + lane], end);
}
