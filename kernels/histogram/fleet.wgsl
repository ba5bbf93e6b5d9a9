@group(0) @binding(2) var<uniform> ships: u32;
@group(0) @binding(3) var<storage, read> roster: array<vec4u>;

@compute @workgroup_size(THREADS)
fn tally_fleet(thread: Thread) {
  for (var id = first_item(thread); id < ships; id += thread.launched.x * THREADS) {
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
  merge_tallies(thread.lane);
}
