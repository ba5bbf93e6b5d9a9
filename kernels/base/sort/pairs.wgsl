// What one round of the radix sort reads and writes.
struct Job {
  shift: u32,
  bits: u32,
  capacity: u32,
}

@group(0) @binding(0) var<uniform> job: Job;
@group(0) @binding(1) var<storage, read> count: u32;
@group(0) @binding(2) var<storage, read> keys: array<u32>;
@group(0) @binding(3) var<storage, read> values: array<u32>;
@group(0) @binding(4) var<storage, read_write> sorted_keys: array<u32>;
@group(0) @binding(5) var<storage, read_write> sorted_values: array<u32>;

fn live_pairs() -> u32 {
  return min(count, job.capacity);
}

fn radix() -> u32 {
  return 1u << job.bits;
}

fn digit_of(key: u32) -> u32 {
  return (key >> job.shift) & (radix() - 1);
}

// Past the live pairs, a key that sorts last.
fn padded_key(index: u32, live: u32) -> u32 {
  return select(0xffffffff, keys[min(index, live - 1)], index < live);
}

fn divide_up(items: u32, size: u32) -> u32 {
  return (items + size - 1) / size;
}
