// Stores tallies as a reduce-by-key does: a key and a count for each bin, in one array with the keys first.
// Like one, it stores every key that it meets, and trusts that there is room. One workgroup a histogram.
struct Shape {
  bins: u32,
  table_words: u32,
}

@group(0) @binding(0) var<uniform> shape: Shape;
@group(0) @binding(1) var<storage, read_write> tallies: array<u32>;
@group(0) @binding(2) var<storage, read_write> table: array<u32>;

fn write_counts(histogram: u32, lane: u32) {
  for (var key = lane; key <= shape.bins; key += WORKGROUP) {
    table[histogram * shape.table_words + shape.bins + key] = tallies[histogram * (shape.bins + 1) + key];
  }
}

fn write_keys(histogram: u32, lane: u32) {
  for (var key = lane; key <= shape.bins; key += WORKGROUP) {
    let slot = histogram * (shape.bins + 1) + key;
    if (key < shape.bins || tallies[slot] > 0) {
      table[histogram * shape.table_words + key] = key;
    }
    tallies[slot] = 0;
  }
}

// Stores the counts and then the keys. The entry points below do one each, to show the memory in between.
@compute @workgroup_size(WORKGROUP)
fn store(@builtin(workgroup_id) workgroup: vec3u, @builtin(local_invocation_index) lane: u32) {
  write_counts(workgroup.x, lane);
  storageBarrier();
  write_keys(workgroup.x, lane);
}

// Copies each bin's tally into the second half of the shared array.
@compute @workgroup_size(WORKGROUP)
fn store_counts(@builtin(workgroup_id) workgroup: vec3u, @builtin(local_invocation_index) lane: u32) {
  write_counts(workgroup.x, lane);
}

// Writes the number of each bin into the first half of the shared array, just before the counts.
@compute @workgroup_size(WORKGROUP)
fn store_keys(@builtin(workgroup_id) workgroup: vec3u, @builtin(local_invocation_index) lane: u32) {
  write_keys(workgroup.x, lane);
}
