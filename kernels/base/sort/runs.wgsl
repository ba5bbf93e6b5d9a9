// One round of a radix sort. Each thread walks a run of consecutive pairs in order, which keeps the sort stable.

// A row a run, a column a digit value: first how many the run holds, then where its next one goes.
@group(0) @binding(6) var<storage, read_write> offsets: array<u32>;
@group(0) @binding(7) var<storage, read_write> totals: array<u32>;

fn run_length() -> u32 {
  return max(SHORTEST_RUN, divide_up(live_pairs(), MOST_RUNS));
}

fn pairs_of(run: u32) -> vec2u {
  return min(vec2u(run, run + 1) * run_length(), vec2u(live_pairs()));
}

// Counts how often each digit value occurs in each run of keys.
@compute @workgroup_size(RUNS_PER_WORKGROUP)
fn count_digits(@builtin(global_invocation_id) thread: vec3u) {
  let pairs = pairs_of(thread.x);
  if (pairs.x == pairs.y) {
    return;
  }
  let row = thread.x * radix();
  for (var digit = 0u; digit < radix(); digit++) {
    offsets[row + digit] = 0;
  }
  for (var index = pairs.x; index < pairs.y; index++) {
    offsets[row + digit_of(keys[index])] += 1;
  }
}

// Adds up the counts, so that each run knows how many keys with its digits come before it.
@compute @workgroup_size(RUNS_PER_WORKGROUP)
fn scan_digits(@builtin(global_invocation_id) thread: vec3u) {
  if (thread.x >= radix()) {
    return;
  }
  let end = divide_up(live_pairs(), run_length()) * radix();
  var total = 0u;
  for (var slot = thread.x; slot < end; slot += radix()) {
    let held = offsets[slot];
    offsets[slot] = total;
    total += held;
  }
  totals[thread.x] = total;
}

// Moves each pair to its place by this digit. Pairs with equal digits keep their order.
@compute @workgroup_size(RUNS_PER_WORKGROUP)
fn scatter(@builtin(global_invocation_id) thread: vec3u) {
  let pairs = pairs_of(thread.x);
  if (pairs.x == pairs.y) {
    return;
  }
  let row = thread.x * radix();
  var smaller = 0u;
  for (var digit = 0u; digit < radix(); digit++) {
    offsets[row + digit] += smaller;
    smaller += totals[digit];
  }
  for (var index = pairs.x; index < pairs.y; index++) {
    let key = keys[index];
    let slot = row + digit_of(key);
    let place = offsets[slot];
    offsets[slot] = place + 1;
    sorted_keys[place] = key;
    sorted_values[place] = values[index];
  }
}
