// A row a tile, a column a digit value: how many of the tile's keys have that digit or a smaller one.
@group(0) @binding(6) var<storage, read_write> ends: array<u32>;

alias Sum = u32;

var<workgroup> counts: array<atomic<u32>, RADIX>;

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
  ends[tile * RADIX + lane] = inclusive_sum(lane, atomicLoad(&counts[lane]));
}
