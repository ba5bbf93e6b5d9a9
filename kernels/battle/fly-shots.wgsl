// The other half of the test in `damage_to`: there the ship takes the hit, and here the shot is spent.
fn has_hit(shot: vec4u) -> bool {
  let cells = cells_around(shot.xy, HIT_RADIUS);
  for (var cell = cells.x; cell <= cells.z; cell += shape.stride) {
    let first = ship_starts[cell];
    let end = ship_starts[cell + cells.y + 1];
    for (var index = select(first, end, end - first > CRUSH); index < end; index++) {
      let ship = ships[index];
      if (are_enemies(ship, shot) & (squared_distance(shot.xy, ship.xy) < HIT_RADIUS * HIT_RADIUS)) {
        return true;
      }
    }
  }
  return false;
}

@compute @workgroup_size(WORKGROUP)
fn fly_shots(thread: Thread) {
  let index = thread_index(thread);
  if (index >= live_shots) {
    return;
  }
  let shot = shots[index];
  // Past the left or top edge, a place wraps round to a huge one.
  let place = shot.xy + vec2u(vec2i(signed_field(shot, SHOT_VX), signed_field(shot, SHOT_VY)));
  if (field(shot, SHOT_LIFE) <= 1 || any(place >= arena.size) || (damage[index] != LANCE_DAMAGE && has_hit(shot))) {
    return;
  }
  applicants[index] = vec4u(place, shot.zw) - placed(1, SHOT_LIFE);
  applying[index] = 1;
}
