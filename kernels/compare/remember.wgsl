// Runs before a frame: keeps the state that the frame overwrites, and empties the views that by-id.wgsl scatters to.
struct Sizes {
  ships: u32,
  shot_pool: u32,
}

@group(0) @binding(0) var<uniform> sizes: Sizes;
@group(0) @binding(1) var<uniform> shot_count: u32;
@group(0) @binding(2) var<storage, read> roster: array<vec4u>;
@group(0) @binding(3) var<storage, read> shots: array<vec4u>;
@group(0) @binding(4) var<storage, read_write> earlier_roster: array<vec4u>;
@group(0) @binding(5) var<storage, read_write> earlier_shots: array<vec4u>;
@group(0) @binding(6) var<storage, read_write> earlier_count: u32;
@group(0) @binding(7) var<storage, read_write> sorted_by_id: array<array<u32, FILED_WORDS>>;
@group(0) @binding(8) var<storage, read_write> moved_by_id: array<vec4u>;

@compute @workgroup_size(WORKGROUP)
fn remember(thread: Thread) {
  let index = thread_index(thread);
  if (index == 0) {
    earlier_count = shot_count;
  }
  if (index < sizes.shot_pool) {
    earlier_shots[index] = select(vec4u(), shots[index], index < shot_count);
  }
  if (index < sizes.ships) {
    earlier_roster[index] = roster[index];
    sorted_by_id[index] = array<u32, FILED_WORDS>();
    moved_by_id[index] = vec4u();
  }
}
