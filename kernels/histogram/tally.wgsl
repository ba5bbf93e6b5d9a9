// Counts in workgroup memory first, so that storage sees one atomic for each workgroup and bin.
@group(0) @binding(0) var<uniform> bins: u32;
@group(0) @binding(1) var<storage, read_write> tallies: array<atomic<u32>>;

var<workgroup> local_tallies: array<atomic<u32>, LOCAL_TALLIES>;

// Threads stride over the items, since the launch does not grow with them.
fn first_item(thread: Thread) -> u32 {
  return thread.group.x * THREADS + thread.lane;
}

// Counts a value that lies this many whole bin widths above the low end: from 0 to `bins`.
fn tally(histogram: u32, widths: u32) {
  let slot = histogram * (bins + 1) + bin_of(widths, bins);
  if (slot < LOCAL_TALLIES) {
    atomicAdd(&local_tallies[slot], 1);
  } else {
    atomicAdd(&tallies[slot], 1);
  }
}

// Every thread of the workgroup calls this once, last.
fn merge_tallies(lane: u32) {
  workgroupBarrier();
  for (var slot = lane; slot < LOCAL_TALLIES; slot += THREADS) {
    let counted = atomicLoad(&local_tallies[slot]);
    if (counted > 0) {
      atomicAdd(&tallies[slot], counted);
    }
  }
}
