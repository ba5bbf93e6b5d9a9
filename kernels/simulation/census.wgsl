// Counts and hashes a finished frame. The hash is a sum over records, so the order of the adding cannot matter.
struct Sizes {
  ships: u32,
  table_rows: u32,
}

struct FrameRow {
  alive: vec3u,
  shots: u32,
  hash: vec2u,
  refused: u32,
  criticals: u32,
  repaired: u32,
  lost: u32,
}

@group(0) @binding(0) var<uniform> sizes: Sizes;
@group(0) @binding(1) var<uniform> shot_count: ShotCount;
@group(0) @binding(2) var<uniform> telemetry: vec4u;
@group(0) @binding(3) var<storage, read> roster: array<vec4u>;
@group(0) @binding(4) var<storage, read> shots: array<vec4u>;
@group(0) @binding(5) var<storage, read> histograms: array<vec4u>;
@group(0) @binding(6) var<storage, read_write> totals: array<atomic<u32>, TOTALS>;
@group(0) @binding(7) var<storage, read_write> clock: Clock;
@group(0) @binding(8) var<storage, read_write> to_grid: u32;
@group(0) @binding(9) var<storage, read_write> log: array<FrameRow>;

// Sums come first. Flagships are kept as ~id, so that the lowest id is the greatest and zero means none.
const ALIVE = 0u;
const HASH = 3u;
const CRITICALS = 5u;
const FLAGSHIPS = 6u;
const TOTALS = 9u;

var<workgroup> subtotals: array<atomic<u32>, TOTALS>;

fn digest(record: vec4u, salt: u32) -> vec2u {
  var hash = vec2u(salt, ~salt);
  for (var word = 0; word < 4; word++) {
    hash = vec2u(scramble(hash.x ^ record[word]), scramble(hash.y + record[word]));
  }
  return hash;
}

@compute @workgroup_size(WORKGROUP)
fn count(thread: Thread) {
  var alive = vec3u();
  var flagships = vec3u();
  var hash = vec2u();
  var criticals = 0u;
  let first = thread_index(thread);
  let threads = thread.launched.x * WORKGROUP;
  for (var id = first; id < sizes.ships; id += threads) {
    let ship = roster[id];
    let of_team = vec3u(vec3u(0, 1, 2) == vec3u(field(ship, SHIP_TEAM))) * u32(field(ship, SHIP_HULL) > 0);
    alive += of_team;
    flagships = max(flagships, of_team * ~id);
    hash += digest(ship, SALT_SHIP);
  }
  for (var index = first; index < shot_count.live; index += threads) {
    criticals += u32(field(shots[index], SHOT_LIFE) == CRITICAL_FRAMES);
    hash += digest(shots[index], SALT_SHOT);
  }
  for (var row = first; row < sizes.table_rows; row += threads) {
    hash += digest(histograms[row], SALT_HISTOGRAM + row);
  }

  for (var team = 0u; team < 3; team++) {
    atomicAdd(&subtotals[ALIVE + team], alive[team]);
    atomicMax(&subtotals[FLAGSHIPS + team], flagships[team]);
  }
  atomicAdd(&subtotals[HASH], hash.x);
  atomicAdd(&subtotals[HASH + 1], hash.y);
  atomicAdd(&subtotals[CRITICALS], criticals);
  workgroupBarrier();
  if (thread.lane < FLAGSHIPS) {
    atomicAdd(&totals[thread.lane], atomicLoad(&subtotals[thread.lane]));
  } else if (thread.lane < TOTALS) {
    atomicMax(&totals[thread.lane], atomicLoad(&subtotals[thread.lane]));
  }
}

// Logs the frame and sets up the next, so that the host need not read anything in between.
@compute @workgroup_size(1)
fn close() {
  var taken: array<u32, TOTALS>;
  for (var total = 0u; total < TOTALS; total++) {
    taken[total] = atomicExchange(&totals[total], 0);
  }
  let alive = vec3u(taken[ALIVE], taken[ALIVE + 1], taken[ALIVE + 2]);
  let hash = vec2u(taken[HASH], taken[HASH + 1]) + digest(telemetry, SALT_TELEMETRY);
  // The battle wrote one slot for each ship that was alive when this frame began.
  to_grid = select(clock.alive, sizes.ships, clock.frame == 0);
  clock.alive = alive.x + alive.y + alive.z;
  log[clock.frame % arrayLength(&log)] = FrameRow(alive, shot_count.live, hash, shot_count.refused, taken[CRITICALS], telemetry.x, telemetry.y);
  for (var team = 0u; team < 3; team++) {
    let flagship = taken[FLAGSHIPS + team];
    clock.flagships[team] = select(vec4u(), roster[min(~flagship, sizes.ships - 1)], flagship != 0);
  }
  clock.frame++;
}
