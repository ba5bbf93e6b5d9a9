@group(0) @binding(9) var<uniform> clock: Clock;
@group(0) @binding(10) var<storage, read> shot_starts: array<u32>;
// Each ship twice: in this frame's cell order, for the next grid, and by id, for everything else.
@group(0) @binding(11) var<storage, read_write> moved: array<vec4u>;
@group(0) @binding(12) var<storage, read_write> roster: array<vec4u>;
@group(0) @binding(13) var<storage, read_write> cell_counts: array<atomic<u32>>;

// Ships gather their hits, so no two threads ever write to one ship.
fn damage_to(ship: vec4u) -> u32 {
  var total = 0u;
  let cells = cells_around(ship.xy, LANCE_RADIUS);
  for (var cell = cells.x; cell <= cells.z; cell += shape.stride) {
    let first = shot_starts[cell];
    // Shots are sorted stably, so the first CRUSH of them are the same on every GPU.
    let end = min(min(shot_starts[cell + cells.y + 1], live_shots), first + CRUSH);
    for (var index = first; index < end; index++) {
      let shot = shots[index];
      let distance = squared_distance(shot.xy, ship.xy);
      if (are_enemies(ship, shot) & (distance < LANCE_RADIUS * LANCE_RADIUS)) {
        if (distance < HIT_RADIUS * HIT_RADIUS || damage[index] == LANCE_DAMAGE) {
          total += min(damage[index], DEADLY);
        }
      }
    }
  }
  return total;
}

fn fire(ship: vec4u, to_enemy: vec2i) {
  let id = field(ship, SHIP_ID);
  let dice = random_words(arena.seed, id, clock.frame, PURPOSE_FIRE);
  let critical = random_below(dice.x, 10000) < arena.criticals;
  // Five bits times a power of two are exact in an f32. A critical's multiplier takes it to 2^32, or rarely 2^40.
  let ordinary = f32((16 + (dice.y >> 28)) << of_class(SHOT_POWER, field(ship, SHIP_CLASS))) * 0.0625;
  let energy = select(ordinary, select(0x1p32f, 0x1p40f, (dice.z >> 29) == 0), critical);
  let velocity = vec2u(with_length(to_enemy, i32(SHOT_SPEED)));
  let slot = arena.shot_pool + id / RELOAD;
  applicants[slot] = vec4u(ship.xy, 0, bitcast<u32>(energy))
    | placed(velocity.x, SHOT_VX) | placed(velocity.y, SHOT_VY) | placed(field(ship, SHIP_TEAM), SHOT_TEAM)
    | placed(select(SHOT_FRAMES, CRITICAL_FRAMES, critical), SHOT_LIFE);
  applying[slot] = 1;
}

// The ship's place, heading and speed one frame on.
fn steer(ship: vec4u, seen: Survey) -> vec4u {
  let hull_class = field(ship, SHIP_CLASS);
  var heading = i32(field(ship, SHIP_HEADING));
  let ahead = direction(heading);
  let wanted = wish(ship, seen);
  let along = dot(ahead, wanted) >> 10;
  let aside = (ahead.x * wanted.y - ahead.y * wanted.x) >> 10;

  let turn_rate = i32(of_class(TURN_RATE, hull_class));
  let turn = select(aside / 12, select(turn_rate, -turn_rate, aside < 0), along < 0);
  heading += clamp(turn + seen.turn_to_friends / (16 * seen.friends), -turn_rate, turn_rate);

  let top_speed = i32(of_class(TOP_SPEED, hull_class));
  var speed = i32(field(ship, SHIP_SPEED));
  speed += clamp(clamp(top_speed / 2 + along / 8, top_speed / 4, top_speed) - speed, -2, 1);

  let free = vec2i(ship.xy) + ((direction(heading) * speed + 512) >> vec2u(10));
  let place = clamp(free, vec2i(), vec2i(arena.size) - 1);
  heading = select(heading, 512 - heading, place.x != free.x);
  heading = select(heading, -heading, place.y != free.y);
  return vec4u(vec2u(place), 0, 0) | placed(u32(heading), SHIP_HEADING) | placed(u32(speed), SHIP_SPEED);
}

@compute @workgroup_size(WORKGROUP)
fn fly_ships(thread: Thread) {
  let index = thread_index(thread);
  if (index >= ship_starts[shape.cells]) {
    return;
  }
  let ship = ships[index];
  let id = field(ship, SHIP_ID);
  let hull_class = field(ship, SHIP_CLASS);
  let identity = placed(id, SHIP_ID) | placed(hull_class, SHIP_CLASS) | placed(field(ship, SHIP_TEAM), SHIP_TEAM);
  let seen = survey(ship);

  var harm = damage_to(ship);
  if (seen.crushed && scramble(id ^ scramble(clock.frame)) % 4 == 0) {
    harm += SCRAPE_DAMAGE;
  }
  var shield = field(ship, SHIP_SHIELD);
  let absorbed = min(harm, shield);
  if (harm - absorbed >= field(ship, SHIP_HULL)) {
    moved[index] = vec4u(ABSENT);
    roster[id] = vec4u(ship.xy, 0, 0) | identity | placed(clock.frame, WRECK_FRAME);
    return;
  }
  let recharge = u32((clock.frame + id) % RECHARGE == 0);
  shield = min(shield - absorbed + recharge, of_class(FULL_SHIELD, hull_class));
  let flash = select(max(field(ship, SHIP_FLASH), 1) - 1, FLASH, harm > 0);

  if (seen.enemy_distance < SIGHT * SIGHT && id % RELOAD == clock.frame % RELOAD) {
    fire(ship, seen.to_enemy);
  }
  let next = steer(ship, seen) | identity
    | placed(field(ship, SHIP_HULL) - (harm - absorbed), SHIP_HULL) | placed(shield, SHIP_SHIELD) | placed(flash, SHIP_FLASH);
  moved[index] = next;
  roster[id] = next;
  count_in(index, next);
}
