// Packs the applicants into the pool in order. A full pool therefore refuses the new shots of the highest ids.
struct Pool {
  capacity: u32,
  applicants: u32,
}

@group(0) @binding(0) var<uniform> pool: Pool;
@group(0) @binding(1) var<storage, read> applicants: array<vec4u>;
@group(0) @binding(2) var<storage, read> slots: array<u32>;
@group(0) @binding(3) var<storage, read_write> shots: array<vec4u>;
@group(0) @binding(4) var<storage, read_write> shot_count: ShotCount;

@compute @workgroup_size(WORKGROUP)
fn admit_shots(thread: Thread) {
  let index = thread_index(thread);
  if (index >= pool.applicants) {
    return;
  }
  if (index == 0) {
    let live = min(slots[pool.applicants], pool.capacity);
    shot_count = ShotCount(live, slots[pool.applicants] - live, shot_count.live);
  }
  let slot = slots[index];
  if (slots[index + 1] > slot && slot < pool.capacity) {
    shots[slot] = applicants[index];
  }
}
