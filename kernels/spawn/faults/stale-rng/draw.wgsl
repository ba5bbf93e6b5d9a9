// The random words for one ship's team, x, y and heading.
// Each draw hashes the ship's stored state, but reads it as it was before the first draw.
fn draw(seed: u32, ship: u32) -> vec4u {
  var state = seed + ship;
  let stale = state;
  var words: vec4u;
  for (var turn = 0; turn < 4; turn++) {
    state = wang_hash(stale);
    words[turn] = state;
  }
  return words;
}

fn wang_hash(word: u32) -> u32 {
  var hash = ((word ^ 61) ^ (word >> 16)) * 9;
  hash = (hash ^ (hash >> 4)) * 0x27d4eb2d;
  return hash ^ (hash >> 15);
}
