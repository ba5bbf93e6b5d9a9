struct Records {
  stride: u32,
  offset: u32,
  capacity: u32,
}

@group(0) @binding(0) var<uniform> records: Records;
@group(0) @binding(1) var<storage, read> count: u32;
// Floats, read as their bits: WGSL promises nothing about a NaN or an infinity once it is an f32.
@group(0) @binding(2) var<storage, read> values: array<u32>;
@group(0) @binding(3) var<storage, read_write> output: array<u32>;

// Converts each live float to a u32, and leaves the rest of the output alone.
@compute @workgroup_size(WORKGROUP)
fn convert(thread: Thread) {
  let live = min(count, records.capacity);
  let first = workgroup_index(thread.group, thread.launched) * WORKGROUP * VALUES_PER_THREAD + thread.lane;
  if (first >= live) {
    return;
  }
  // Every load is issued before the first store, so that they overlap.
  var loaded: array<u32, VALUES_PER_THREAD>;
  for (var item = 0u; item < VALUES_PER_THREAD; item++) {
    loaded[item] = values[min(first + item * WORKGROUP, live - 1) * records.stride + records.offset];
  }
  for (var item = 0u; item < VALUES_PER_THREAD; item++) {
    if (first + item * WORKGROUP < live) {
      output[first + item * WORKGROUP] = to_u32(loaded[item]);
    }
  }
}
