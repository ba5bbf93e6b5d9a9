// Gives the grid its first input, after a spawn or a restored keyframe. From then on the battle keeps it up.
@group(0) @binding(0) var<uniform> ships: u32;
@group(0) @binding(1) var<storage, read> roster: array<vec4u>;
@group(0) @binding(2) var<storage, read_write> moved: array<vec4u>;

@compute @workgroup_size(WORKGROUP)
fn muster(thread: Thread) {
  let id = thread_index(thread);
  if (id < ships) {
    moved[id] = select(vec4u(ABSENT), roster[id], field(roster[id], SHIP_HULL) > 0);
  }
}
