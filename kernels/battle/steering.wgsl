// All integer, since floats that get rounded do not replay: each GPU may round, fuse and reorder them as it likes.

// 1024 sin, for an angle in 1/1024 of a turn: a parabola, bent once more to within 0.3%.
fn sine(angle: i32) -> i32 {
  let half = angle & 511;
  let parabola = (half * (512 - half)) >> 6;
  let bent = (parabola * (794 + ((parabola * 230) >> 10))) >> 10;
  return select(bent, -bent, (angle & 512) != 0);
}

fn direction(heading: i32) -> vec2i {
  return vec2i(sine(heading + 256), sine(heading));
}

// Within 7% of the true length.
fn rough_length(vector: vec2i) -> i32 {
  let size = abs(vector);
  return max(size.x, size.y) + ((min(size.x, size.y) * 3) >> 3);
}

fn with_length(vector: vec2i, size: i32) -> vec2i {
  return vector * size / max(1, rough_length(vector));
}

// What a ship sees. Every member is a sum, or a minimum with ties broken by id, so order cannot matter.
struct Survey {
  push: vec2i,
  // Sums over the friends in sight, itself included.
  friends: i32,
  to_friends: vec2i,
  turn_to_friends: i32,
  // The distance squared is SIGHT * SIGHT when there is no enemy.
  to_enemy: vec2i,
  enemy_distance: u32,
  crushed: bool,
}

// Towards the nearest enemy flagship. With none left, around the middle of the map.
fn course(place: vec2i, team: u32) -> vec2i {
  let inwards = (vec2i(arena.size / 2) - place) >> vec2u(4);
  var best = inwards + 2 * vec2i(inwards.y, -inwards.x);
  var best_distance = 0x7fffffff;
  for (var other = 0u; other < 3; other++) {
    let towards = (vec2i(clock.flagships[other].xy) - place) >> vec2u(4);
    if (other != team && field(clock.flagships[other], SHIP_HULL) > 0 && rough_length(towards) < best_distance) {
      best = towards;
      best_distance = rough_length(towards);
    }
  }
  return best;
}

// The way that a ship would like to go, about 256 long when nothing is in its way.
fn wish(ship: vec4u, seen: Survey) -> vec2i {
  let place = vec2i(ship.xy);
  let team = field(ship, SHIP_TEAM);
  let fighting = seen.enemy_distance < SIGHT * SIGHT;
  let goal = with_length(select(course(place, team), seen.to_enemy, fighting), 256);
  let across = vec2i(-goal.y, goal.x);

  // Slow waves cross the map and bend each fleet into streams.
  let time = i32(clock.frame + 341 * team);
  let wave = sine((place.y >> 4) + 2 * time) + sine((place.x >> 4) - 3 * time);
  let hand = select(-1, 1, (field(ship, SHIP_ID) & 16) != 0);
  let circling = seen.enemy_distance < STANDOFF * STANDOFF;
  let travel = select(goal + ((across * wave) >> vec2u(11)), goal, fighting);
  return select(travel, across * hand - goal / 2, circling) + (seen.push >> vec2u(7)) + seen.to_friends / (4 * seen.friends);
}
