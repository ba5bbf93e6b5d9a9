@group(0) @binding(2) var<uniform> ships: u32;
@group(0) @binding(3) var<storage, read> roster: array<vec4u>;

@compute @workgroup_size(WORKGROUP)
fn tally_fleet(@builtin(global_invocation_id) thread: vec3u, @builtin(num_workgroups) launched: vec3u, @builtin(local_invocation_index) lane: u32) {
  for (var id = thread.x; id < ships; id += launched.x * WORKGROUP) {
    let ship = roster[id];
    let measures = vec3u(field(ship, SHIP_HULL), field(ship, SHIP_SHIELD), field(ship, SHIP_SPEED));
    if (measures.x > 0) {
      // Integer division is exact on every GPU. Float division is not.
      let widths = min(measures, HIGHS) * FLEET_BINS / HIGHS;
      tally(0, widths.x);
      tally(1, widths.y);
      tally(2, widths.z);
    }
  }
  merge_tallies(lane);
}
