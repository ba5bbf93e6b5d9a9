@group(0) @binding(3) var<storage, read> count: u32;
// WGSL has no f64, so each double arrives as its two words.
@group(0) @binding(4) var<storage, read> values: array<vec2u>;

// Finds each value's bin by comparing it with the edges, and adds one to that bin's tally.
@compute @workgroup_size(THREADS)
fn tally_doubles(thread: Thread) {
  for (var index = first_item(thread); index < count; index += thread.launched.x * THREADS) {
    tally_by_search(values[index], 0, bins);
  }
  merge_tallies(thread.lane);
}
