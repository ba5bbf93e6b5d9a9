// The random words for one ship's team, x, y and heading.
// They are a function of the seed and the ship, so no draw can see an older state.
fn draw(seed: u32, ship: u32) -> vec4u {
  return random_words(seed, ship, 0, PURPOSE_SPAWN);
}
