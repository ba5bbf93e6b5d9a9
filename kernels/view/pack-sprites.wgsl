@group(0) @binding(5) var<uniform> shot_count: ShotCount;
@group(0) @binding(6) var<storage, read> shots: array<vec4u>;
@group(0) @binding(7) var<storage, read> damage: array<u32>;
@group(0) @binding(8) var<storage, read_write> sprites: array<vec4u>;

fn add_sprite(record: vec4u, id: u32, look: vec4u) {
  // Looking first spares the counter millions of updates once it is known that sprites will not do.
  if (too_many_sprites()) {
    return;
  }
  let slot = atomicAdd(&sprite_count, 1);
  if (slot < MAX_SPRITES) {
    let bytes = min(look, vec4u(255)) | vec4u(0, team_of(record) << TEAM_SHIFT, 0, 0);
    sprites[slot] = vec4u(bitcast<vec2u>(vec2f(record.xy) / f32(CELL)), id, dot(bytes, vec4u(1, 1 << 8, 1 << 16, 1 << 24)));
  }
}

fn add_ship(id: u32) {
  let seen = sighting(id);
  if (!seen.visible) {
    return;
  }
  let hull_class = field(seen.ship, SHIP_CLASS);
  let flags = select(0, FLAG_LOST_SIGNAL, seen.lost) | select(0, FLAG_DIFFERS, seen.differs);
  var look = vec4u(
    field(seen.ship, SHIP_HEADING) / 4,
    hull_class | flags | select(0, FLAG_HIT, field(seen.ship, SHIP_FLASH) > 0),
    255 * field(seen.ship, SHIP_HULL) / of_class(FULL_HULL, hull_class),
    255 * field(seen.ship, SHIP_SHIELD) / of_class(FULL_SHIELD, hull_class),
  );
  if (seen.exploding) {
    look = vec4u(id & 255, KIND_EXPLOSION | flags, 255 * wreck_age(seen.ship) / EXPLOSION_FRAMES, hull_class);
  }
  add_sprite(seen.ship, id, look);
}

fn add_shot(index: u32) {
  let shot = shots[index];
  if (any(offset_of(shot) >= sight.size)) {
    return;
  }
  // The nudge keeps atan2 defined along the axes.
  let turns = atan2(f32(signed_field(shot, SHOT_VY)) + 0.01, f32(signed_field(shot, SHOT_VX)) + 0.01) / radians(360.0);
  let lance = damage[index] == LANCE_DAMAGE;
  let life = 255 * field(shot, SHOT_LIFE) / select(SHOT_FRAMES, CRITICAL_FRAMES, lance);
  add_sprite(shot, 0, vec4u(u32(round(256 * (turns + 1))) & 255, select(KIND_SHOT, KIND_LANCE, lance), life, damage[index]));
}

@compute @workgroup_size(WORKGROUP)
fn pack_sprites(thread: Thread) {
  let index = thread_index(thread);
  if (index < sight.ships) {
    add_ship(index);
  }
  if (index < shot_count.before) {
    add_shot(index);
  }
}
