// Exclusive prefix sum by reduce-then-scan, so that no workgroup ever waits for another.
@group(0) @binding(0) var<storage, read_write> counts: array<vec4u>;
@group(0) @binding(1) var<storage, read_write> tile_totals: array<u32>;
@group(0) @binding(2) var<storage, read_write> starts: array<vec4u>;

const TEAM = 16u;

var<workgroup> lane_totals: array<u32, WORKGROUP>;
var<workgroup> team_totals: array<u32, WORKGROUP / TEAM>;
var<workgroup> total: atomic<u32>;

fn sum(four: vec4u) -> u32 {
  return four.x + four.y + four.z + four.w;
}

// Adds up the counts of each tile.
@compute @workgroup_size(WORKGROUP)
fn reduce(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
  let tile = group.x;
  var mine = 0u;
  for (var step = 0u; step < LOADS; step++) {
    mine += sum(counts[(tile * LOADS + step) * WORKGROUP + lane]);
  }
  atomicAdd(&total, mine);
  workgroupBarrier();
  if (lane == 0) {
    tile_totals[tile] = atomicLoad(&total);
  }
}

// Gives each count the sum of those before it, which is where its run starts, and zeroes the count.
@compute @workgroup_size(WORKGROUP)
fn scan(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
  let tile = group.x;
  let first = (tile * WORKGROUP + lane) * LOADS;
  var held: array<vec4u, LOADS>;
  var mine = 0u;
  for (var step = 0u; step < LOADS; step++) {
    held[step] = counts[first + step];
    mine += sum(held[step]);
  }
  lane_totals[lane] = mine;

  // There are few tiles, so adding up the earlier ones here is cheaper than a third dispatch.
  var earlier = 0u;
  for (var other = lane; other < tile; other += WORKGROUP) {
    earlier += tile_totals[other];
  }
  atomicAdd(&total, earlier);
  workgroupBarrier();

  if (lane < WORKGROUP / TEAM) {
    var running = 0u;
    for (var member = lane * TEAM; member < (lane + 1) * TEAM; member++) {
      let own = lane_totals[member];
      lane_totals[member] = running;
      running += own;
    }
    team_totals[lane] = running;
  }
  workgroupBarrier();

  var start = atomicLoad(&total) + lane_totals[lane];
  for (var team = 0u; team < lane / TEAM; team++) {
    start += team_totals[team];
  }
  for (var step = 0u; step < LOADS; step++) {
    let four = held[step];
    starts[first + step] = start + vec4u(0, four.x, four.x + four.y, four.x + four.y + four.z);
    start += sum(four);
    if (any(four != vec4u())) {
      counts[first + step] = vec4u();
    }
  }
}
