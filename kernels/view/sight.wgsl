// Drawing feeds nothing back into the battle, so it is free to use floats.
struct Sight {
  // The visible rectangle, in the units of a record. It may start off the map.
  corner: vec2i,
  size: vec2u,
  // Of the density picture.
  texels: vec2u,
  texel_size: u32,
  frame: u32,
  ships: u32,
  // Set when the view is too far out for sprites, however few there are.
  distant: u32,
}

@group(0) @binding(0) var<uniform> sight: Sight;
@group(0) @binding(1) var<storage, read> received: array<vec4u>;
@group(0) @binding(2) var<storage, read> status: array<u32>;
// Another battle's telemetry to mark differences from, or this one's again.
@group(0) @binding(3) var<storage, read> twin: array<vec4u>;
@group(0) @binding(4) var<storage, read_write> sprite_count: atomic<u32>;

struct Sighting {
  ship: vec4u,
  // From the rectangle's corner.
  offset: vec2u,
  visible: bool,
  exploding: bool,
  lost: bool,
  differs: bool,
}

fn offset_of(record: vec4u) -> vec2u {
  return record.xy - vec2u(sight.corner);
}

fn wreck_age(ship: vec4u) -> u32 {
  return sight.frame - field(ship, WRECK_FRAME);
}

fn sighting(id: u32) -> Sighting {
  let block = id / SHIPS_PER_BLOCK;
  let slot = block * BLOCK_VECTORS + FIRST_SHIP_VECTOR + id % SHIPS_PER_BLOCK;
  let ship = received[slot];
  let dead = field(ship, SHIP_HULL) == 0;
  let visible = all(offset_of(ship) < sight.size) && (!dead || wreck_age(ship) < EXPLOSION_FRAMES);
  return Sighting(ship, offset_of(ship), visible, dead, status[block] == BLOCK_LOST, any(ship != twin[slot]));
}

// Damaged telemetry can name a fourth team.
fn team_of(record: vec4u) -> u32 {
  return min(field(record, SHIP_TEAM), 2);
}

fn too_many_sprites() -> bool {
  return sight.distant != 0 || atomicLoad(&sprite_count) > MAX_SPRITES;
}
