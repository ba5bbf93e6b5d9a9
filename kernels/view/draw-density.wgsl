// Four counts a texel, then its heat.
@group(0) @binding(5) var<storage, read_write> counts: array<atomic<u32>>;
// A word a texel, then the heat at four texels a word.
@group(0) @binding(6) var<storage, read_write> picture: array<u32>;

const COUNTS = 5u;

@compute @workgroup_size(WORKGROUP)
fn count_ships(thread: Thread) {
  let id = thread_index(thread);
  if (id >= sight.ships || !too_many_sprites()) {
    return;
  }
  let seen = sighting(id);
  if (!seen.visible) {
    return;
  }
  let texel = seen.offset / sight.texel_size;
  let first = (texel.y * sight.texels.x + texel.x) * COUNTS;
  if (seen.exploding) {
    atomicAdd(&counts[first + 4], EXPLOSION_FRAMES - wreck_age(seen.ship));
    return;
  }
  atomicAdd(&counts[first + select(team_of(seen.ship), 3, seen.lost || seen.differs)], 1);
  if (field(seen.ship, SHIP_FLASH) > 0) {
    atomicAdd(&counts[first + 4], 1);
  }
}

// One thread shades four texels, and leaves their counts zeroed for the next picture.
@compute @workgroup_size(WORKGROUP)
fn shade(thread: Thread) {
  let group = thread_index(thread);
  let total = sight.texels.x * sight.texels.y;
  if (4 * group >= total || !too_many_sprites()) {
    return;
  }
  let cells = pow(f32(sight.texel_size) / f32(CELL), 2);
  var heat: vec4f;
  for (var member = 0u; member < 4 && 4 * group + member < total; member++) {
    let texel = 4 * group + member;
    var ships: vec4f;
    for (var channel = 0u; channel < 4; channel++) {
      ships[channel] = f32(atomicExchange(&counts[texel * COUNTS + channel], 0));
    }
    picture[texel] = pack4x8unorm(sqrt(ships / (16 * cells)));
    heat[member] = f32(atomicExchange(&counts[texel * COUNTS + 4], 0));
  }
  picture[total + group] = pack4x8unorm(sqrt(heat / (f32(EXPLOSION_FRAMES) * cells)));
}
