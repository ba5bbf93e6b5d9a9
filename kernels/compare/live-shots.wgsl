// Past the live count lie leftovers, which depend on how a frame was reached. These copies have zeros there.
@group(0) @binding(0) var<uniform> shot_pool: u32;
@group(0) @binding(1) var<uniform> earlier_count: u32;
@group(0) @binding(2) var<uniform> shot_count: u32;
@group(0) @binding(3) var<storage, read> sorted_shots: array<vec4u>;
@group(0) @binding(4) var<storage, read> damage: array<u32>;
@group(0) @binding(5) var<storage, read> shots: array<vec4u>;
@group(0) @binding(6) var<storage, read_write> live_sorted: array<vec4u>;
@group(0) @binding(7) var<storage, read_write> live_damage: array<u32>;
@group(0) @binding(8) var<storage, read_write> live_shots: array<vec4u>;

@compute @workgroup_size(WORKGROUP)
fn copy_live(thread: Thread) {
  let index = thread_index(thread);
  if (index < shot_pool) {
    live_sorted[index] = select(vec4u(), sorted_shots[index], index < earlier_count);
    live_damage[index] = select(0, damage[index], index < earlier_count);
    live_shots[index] = select(vec4u(), shots[index], index < shot_count);
  }
}
