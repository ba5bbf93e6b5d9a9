// A channel that harms each byte independently. It draws the gaps between hits, so a quiet block costs one draw.
@group(0) @binding(6) var<uniform> seed: u32;
@group(0) @binding(7) var<storage, read> survival_odds: array<u32, 256>;

// The highest word counts as the one below it, so that a channel with no noise harms nothing.
fn unharmed_run(word: u32) -> u32 {
  var run = 0u;
  for (var stride = 128u; stride > 0; stride /= 2) {
    run += select(0, stride, min(word, 0xfffffffeu) < survival_odds[run + stride - 1]);
  }
  return run;
}

fn cross_channel(block: u32, frame: u32) {
  var power = 0u;
  for (var hit = 0u; power < BLOCK; hit++) {
    let words = random_words(seed, block, frame, PURPOSE_CHANNEL + hit);
    power += unharmed_run(words.x);
    if (power < BLOCK) {
      flip(block, power, 1 + random_below(words.y, ORDER));
    }
    power++;
  }
}
