// The counting route: count, scan, place. The order within a cell is whichever order the threads arrived in.
@group(0) @binding(4) var<storage, read_write> ranks: array<u32>;
@group(0) @binding(5) var<storage, read> starts: array<u32>;
@group(0) @binding(6) var<storage, read_write> sorted: array<vec4u>;

@compute @workgroup_size(WORKGROUP)
fn count(thread: Thread) {
  let index = thread_index(thread);
  if (index < live) {
    let key = key_of(records[index]);
    if (key < shape.cells) {
      ranks[index] = atomicAdd(&counts[key], 1);
    }
  }
}

@compute @workgroup_size(WORKGROUP)
fn place(thread: Thread) {
  let index = thread_index(thread);
  if (index < live) {
    let record = records[index];
    let rank = ranks[index];
    let key = key_of(record);
    if (key < shape.cells) {
      sorted[starts[key] + rank] = record;
    }
  }
}
