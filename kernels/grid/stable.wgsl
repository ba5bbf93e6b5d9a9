// The stable route: hash, radix sort, reorder. Records keep their order within a cell.
@group(0) @binding(0) var<uniform> shape: GridShape;
@group(0) @binding(1) var<uniform> live: u32;
@group(0) @binding(2) var<storage, read> records: array<vec4u>;
@group(0) @binding(3) var<storage, read_write> counts: array<atomic<u32>>;
@group(0) @binding(4) var<uniform> capacity: u32;
@group(0) @binding(5) var<storage, read_write> keys: array<u32>;
@group(0) @binding(6) var<storage, read_write> indices: array<u32>;
@group(0) @binding(7) var<storage, read_write> to_sort: u32;
@group(0) @binding(8) var<storage, read_write> sorted: array<vec4u>;

// Pairs each record's cell with its index, and counts the records of each cell.
@compute @workgroup_size(WORKGROUP)
fn hash(thread: Thread) {
  let index = thread_index(thread);
  let count = min(sort_count(live, capacity), capacity);
  if (index == 0) {
    to_sort = count;
  }
  if (index < count) {
    let key = key_of(shape, records[index]);
    keys[index] = key;
    indices[index] = index;
    if (key < shape.cells) {
      atomicAdd(&counts[key], 1);
    }
  }
}

// Fetches the records in the order of the sorted indices.
@compute @workgroup_size(WORKGROUP)
fn reorder(thread: Thread) {
  let index = thread_index(thread);
  if (index < live) {
    sorted[index] = records[indices[index]];
  }
}
