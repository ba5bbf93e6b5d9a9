// Each vector holds one value a team.
struct Fleets {
  x_low: vec3u,
  ships: u32,
  x_span: vec3u,
  seed: u32,
  y_low: vec3u,
  teams: u32,
  y_span: vec3u,
  heading_low: vec3u,
  heading_span: vec3u,
}

@group(0) @binding(0) var<uniform> fleets: Fleets;
@group(0) @binding(1) var<storage, read_write> roster: array<vec4u>;

// One thread a ship turns four random words into a team, a place in its region and a heading.
@compute @workgroup_size(WORKGROUP)
fn spawn(thread: Thread) {
  let id = thread_index(thread);
  if (id >= fleets.ships) {
    return;
  }
  let words = draw(fleets.seed, id);
  let team = random_below(words.x, fleets.teams);
  let x = pick(fleets.x_low, team) + random_below(words.y, pick(fleets.x_span, team));
  let y = pick(fleets.y_low, team) + random_below(words.z, pick(fleets.y_span, team));
  let heading = pick(fleets.heading_low, team) + random_below(words.w, pick(fleets.heading_span, team));
  // The team took the top 24 bits of this word.
  let hull_class = dot(vec4u(vec4u(words.x & 255) >= CLASS_SHARES), vec4u(1));

  roster[id] = vec4u(x, y, 0, 0)
    | placed(id, SHIP_ID) | placed(hull_class, SHIP_CLASS) | placed(team, SHIP_TEAM)
    | placed(of_class(FULL_HULL, hull_class), SHIP_HULL) | placed(of_class(FULL_SHIELD, hull_class), SHIP_SHIELD)
    | placed(of_class(TOP_SPEED, hull_class), SHIP_SPEED) | placed(heading, SHIP_HEADING);
}

fn pick(values: vec3u, team: u32) -> u32 {
  return select(select(values.x, values.y, team == 1), values.z, team == 2);
}
