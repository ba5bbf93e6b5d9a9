// The counting route: count, scan, place. The order within a cell is whichever order the threads arrived in.
@group(0) @binding(0) var<uniform> shape: GridShape;
@group(0) @binding(1) var<uniform> live: u32;
@group(0) @binding(2) var<storage, read> records: array<vec4u>;
@group(0) @binding(3) var<storage, read_write> cell_counts: array<atomic<u32>>;
@group(0) @binding(4) var<storage, read_write> starts: array<atomic<u32>>;
@group(0) @binding(5) var<storage, read_write> sorted: array<vec4u>;

// All the loads are issued before any is used, so that their waits overlap.
fn load_records(thread: Thread) -> array<vec4u, RECORDS_PER_THREAD> {
  let first = workgroup_index(thread.group, thread.launched) * WORKGROUP * RECORDS_PER_THREAD + thread.lane;
  var held: array<vec4u, RECORDS_PER_THREAD>;
  for (var turn = 0u; turn < RECORDS_PER_THREAD; turn++) {
    let index = first + turn * WORKGROUP;
    held[turn] = vec4u(ABSENT);
    if (index < live) {
      held[turn] = records[index];
    }
  }
  return held;
}

// Counts the records of each cell.
@compute @workgroup_size(WORKGROUP)
fn count(thread: Thread) {
  let held = load_records(thread);
  for (var turn = 0u; turn < RECORDS_PER_THREAD; turn++) {
    count_in(held[turn]);
  }
}

// Gives each record the next free slot of its cell. That moves the cell's cursor to its end: the next cell's start.
@compute @workgroup_size(WORKGROUP)
fn place(thread: Thread) {
  let held = load_records(thread);
  var slots: array<u32, RECORDS_PER_THREAD>;
  for (var turn = 0u; turn < RECORDS_PER_THREAD; turn++) {
    let key = key_of(shape, held[turn]);
    slots[turn] = ABSENT;
    if (key < shape.cells) {
      slots[turn] = atomicAdd(&starts[key + 1], 1);
    }
  }
  for (var turn = 0u; turn < RECORDS_PER_THREAD; turn++) {
    if (slots[turn] != ABSENT) {
      sorted[slots[turn]] = held[turn];
    }
  }
}
