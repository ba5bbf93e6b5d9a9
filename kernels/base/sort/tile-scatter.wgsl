// Orders a tile by one digit in workgroup memory, so that it leaves as runs of consecutive addresses.
@group(0) @binding(6) var<storage, read> sums: array<u32>;
@group(0) @binding(7) var<storage, read_write> block_ends: array<u32>;

// A team of threads ranks consecutive pairs. Its size is what fits in half a word, whatever the subgroup size.
const TEAM = 16u;
const TEAMS = WORKGROUP / TEAM;

// First a counter for each team and digit value, then the tile's keys in order, then its values.
var<workgroup> shelf: array<atomic<u32>, max(TILE, TEAMS * RADIX)>;
// What to add to a place in the ordered tile to get the place in the output, by digit value.
var<workgroup> jumps: array<u32, RADIX>;

// This thread's keys, later its values, and their places in the ordered tile.
var<private> held: array<u32, PAIRS_PER_THREAD>;
var<private> places: array<u32, PAIRS_PER_THREAD>;

fn counter_of(item: u32, lane: u32) -> u32 {
  return lane / TEAM * RADIX + digit_of(held[item]);
}

// Finds how many of the team's earlier keys have the same digit. The high half of a counter counts keys. Its low
// half marks the members that hold the digit now, which tells each how many of those come after it.
fn rank(item: u32, lane: u32) {
  let counter = counter_of(item, lane);
  let member = lane % TEAM;
  atomicAdd(&shelf[counter], (1u << TEAM) | (1u << member));
  workgroupBarrier();
  let seen = atomicLoad(&shelf[counter]);
  workgroupBarrier();
  atomicSub(&shelf[counter], 1u << member);
  places[item] = (seen >> TEAM) - countOneBits((seen & 0xffff) >> member);
}

// Spelled out: unless a loop is unrolled, the arrays that it indexes leave the registers.
fn rank_four(item: u32, lane: u32) {
  rank(item, lane);
  rank(item + 1, lane);
  rank(item + 2, lane);
  rank(item + 3, lane);
}

// `start` is where the digit value of this lane starts in the ordered tile.
fn find_places(lane: u32, start: u32) {
  const_assert PAIRS_PER_THREAD == 16;
  rank_four(0, lane);
  rank_four(4, lane);
  rank_four(8, lane);
  rank_four(12, lane);
  workgroupBarrier();
  var next = start;
  for (var team = 0u; team < TEAMS; team++) {
    let counted = atomicLoad(&shelf[team * RADIX + lane]) >> TEAM;
    atomicStore(&shelf[team * RADIX + lane], next);
    next += counted;
  }
  workgroupBarrier();
  for (var item = 0u; item < PAIRS_PER_THREAD; item++) {
    places[item] += atomicLoad(&shelf[counter_of(item, lane)]);
  }
}

fn shelve() {
  workgroupBarrier();
  for (var item = 0u; item < PAIRS_PER_THREAD; item++) {
    atomicStore(&shelf[places[item]], held[item]);
  }
  workgroupBarrier();
}

// How many keys of the first `tiles` tiles have a smaller digit.
fn smaller(tiles: u32, digit: u32) -> u32 {
  return select(0, sums[tiles * RADIX + max(digit, 1) - 1], digit > 0);
}

// Moves each pair to its place by this digit. Pairs with equal digits keep their order.
@compute @workgroup_size(WORKGROUP)
fn scatter(@builtin(workgroup_id) workgroup: vec3u, @builtin(num_workgroups) launched: vec3u, @builtin(local_invocation_index) lane: u32) {
  let tile = workgroup_index(workgroup, launched);
  let live = live_pairs();
  if (tile * TILE >= live) {
    return;
  }
  let first = tile * TILE + lane / TEAM * TEAM * PAIRS_PER_THREAD + lane % TEAM;
  for (var item = 0u; item < PAIRS_PER_THREAD; item++) {
    held[item] = padded_key(first + item * TEAM, live);
  }

  // Each thread also looks after the digit value of its lane.
  let start = smaller(tile + 1, lane) - smaller(tile, lane);
  let in_earlier_tiles = smaller(tile, lane + 1) - smaller(tile, lane);
  jumps[lane] = smaller(divide_up(live, TILE), lane) + in_earlier_tiles - start;
  if (tile % BLOCK == 0) {
    block_ends[tile / BLOCK * RADIX + lane] = 0;
  }

  find_places(lane, start);
  shelve();
  for (var item = 0u; item < PAIRS_PER_THREAD; item++) {
    held[item] = values[min(first + item * TEAM, live - 1)];
  }
  // The padding sorts last, so its targets lie past the live pairs.
  var targets: array<u32, PAIRS_PER_THREAD>;
  for (var item = 0u; item < PAIRS_PER_THREAD; item++) {
    let place = item * WORKGROUP + lane;
    let key = atomicLoad(&shelf[place]);
    targets[item] = place + jumps[digit_of(key)];
    if (targets[item] < live) {
      sorted_keys[targets[item]] = key;
    }
  }
  shelve();
  for (var item = 0u; item < PAIRS_PER_THREAD; item++) {
    if (targets[item] < live) {
      sorted_values[targets[item]] = atomicLoad(&shelf[item * WORKGROUP + lane]);
    }
  }
}
