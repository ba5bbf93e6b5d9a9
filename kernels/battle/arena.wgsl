struct Arena {
  size: vec2u,
  seed: u32,
  criticals: u32,
  shot_pool: u32,
}

@group(0) @binding(0) var<uniform> arena: Arena;
@group(0) @binding(1) var<uniform> shape: GridShape;
@group(0) @binding(2) var<uniform> live_shots: u32;
@group(0) @binding(3) var<storage, read> ships: array<vec4u>;
@group(0) @binding(4) var<storage, read> ship_starts: array<u32>;
@group(0) @binding(5) var<storage, read> shots: array<vec4u>;
@group(0) @binding(6) var<storage, read> damage: array<u32>;
// The shots that ask for a place in the next frame's pool: first those in flight, then the new volley.
@group(0) @binding(7) var<storage, read_write> applicants: array<vec4u>;
@group(0) @binding(8) var<storage, read_write> applying: array<u32>;

fn squared_distance(a: vec2u, b: vec2u) -> u32 {
  return dot(a - b, a - b);
}

fn are_enemies(a: vec4u, b: vec4u) -> bool {
  return field(a ^ b, SHIP_TEAM) != 0;
}

// The cells that a circle touches: the first one, how many more across, and the last row's first.
fn cells_around(place: vec2u, radius: u32) -> vec3u {
  let first = cell_at(shape, place - radius);
  let across = cell_at(shape, vec2u(place.x + radius, place.y - radius)) - first;
  return vec3u(first, across, cell_at(shape, vec2u(place.x - radius, place.y + radius)));
}
