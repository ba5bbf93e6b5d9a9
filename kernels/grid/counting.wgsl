// The counting route: count, scan, place. The order within a cell is whichever order the threads arrived in.
@group(0) @binding(0) var<uniform> shape: GridShape;
@group(0) @binding(1) var<uniform> live: u32;
@group(0) @binding(2) var<storage, read> records: array<vec4u>;
@group(0) @binding(3) var<storage, read_write> cell_counts: array<atomic<u32>>;
@group(0) @binding(4) var<storage, read> starts: array<u32>;
@group(0) @binding(5) var<storage, read_write> sorted: array<vec4u>;

// Counts the records of each cell.
@compute @workgroup_size(WORKGROUP)
fn count(thread: Thread) {
  let index = thread_index(thread);
  if (index < live) {
    count_in(index, records[index]);
  }
}

// Puts each record at its rank past its cell's start.
@compute @workgroup_size(WORKGROUP)
fn place(thread: Thread) {
  let index = thread_index(thread);
  if (index < live) {
    let record = records[index];
    let rank = atomicLoad(&cell_counts[rank_slot(index)]);
    let key = key_of(shape, record);
    if (key < shape.cells) {
      sorted[starts[key] + rank] = record;
    }
  }
}
