// The battle's hottest loop runs on floats, of which GPUs have the most units. Every value in it is a whole number
// below 2^24, so nothing is ever rounded, however a GPU fuses or reorders the sums.

// Adding the bits of 2^23 to a coordinate gives that float plus the coordinate, with no conversion.
fn place_of(ship: vec4u) -> vec2f {
  return bitcast<vec2f>(ship.xy + 0x4b000000);
}

fn survey(ship: vec4u) -> Survey {
  const OUT_OF_SIGHT = f32(SIGHT * SIGHT);
  var push = vec2f();
  var friends = 0.0;
  var to_friends = vec2f();
  var turn_to_friends = 0;
  var to_enemy = vec2f();
  var enemy_distance = OUT_OF_SIGHT;
  var enemy_id = 0u;
  var crushed = false;

  let own_heading = placed(field(ship, SHIP_HEADING), SHIP_HEADING);
  let own_cell = cell_at(shape, ship.xy);
  for (var row = 0u; row < 3; row++) {
    let middle = own_cell + (row - 1) * shape.stride;
    let first = ship_starts[middle - 1];
    var end = ship_starts[middle + 2];
    if (end - first > CRUSH) {
      crushed |= row == 1;
      end = first;
    }
    for (var index = first; index < end; index++) {
      let other = ships[index];
      let towards = place_of(other) - place_of(ship);
      let distance = dot(towards, towards);
      push -= towards * max(0.0, floor((f32(ELBOW_ROOM * ELBOW_ROOM) - distance) * 0x1p-10));
      let enemy = are_enemies(ship, other);
      let id = field(other, SHIP_ID);
      if (enemy & ((distance < enemy_distance) | ((distance == enemy_distance) & (id < enemy_id)))) {
        enemy_distance = distance;
        to_enemy = towards;
        enemy_id = id;
      }
      if (!enemy & (distance < OUT_OF_SIGHT)) {
        friends += 1;
        to_friends += towards;
        turn_to_friends += signed_field(other - own_heading, SHIP_HEADING);
      }
    }
  }
  return Survey(vec2i(push), max(i32(friends), 1), vec2i(to_friends), turn_to_friends, vec2i(to_enemy), u32(enemy_distance), crushed);
}
