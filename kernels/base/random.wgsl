fn rotate_left(words: vec2u, bits: vec2u) -> vec2u {
  return (words << bits) | (words >> (vec2u(32) - bits));
}

// Four rounds of Threefry's mix. The odd words swap partners every round.
fn threefry_rounds(state: vec4u, first: vec4u, second: vec4u) -> vec4u {
  var even = state.xz;
  var odd = state.yw;
  even += odd;
  odd = (rotate_left(odd, first.xy) ^ even).yx;
  even += odd;
  odd = (rotate_left(odd, first.zw) ^ even).yx;
  even += odd;
  odd = (rotate_left(odd, second.xy) ^ even).yx;
  even += odd;
  odd = (rotate_left(odd, second.zw) ^ even).yx;
  return vec4u(even.x, odd.x, even.y, odd.y);
}

// Threefry4x32-20 (Salmon and others, 2011). It needs no wide multiply, which WGSL lacks.
fn threefry(counter: vec4u, key: vec4u) -> vec4u {
  const A = vec4u(10, 26, 11, 21);
  const B = vec4u(13, 27, 23, 5);
  const C = vec4u(6, 20, 17, 11);
  const D = vec4u(25, 10, 18, 20);
  let parity = 0x1bd11bdau ^ key.x ^ key.y ^ key.z ^ key.w;
  var state = counter + key;
  state = threefry_rounds(state, A, B) + vec4u(key.yzw, parity + 1);
  state = threefry_rounds(state, C, D) + vec4u(key.zw, parity, key.x + 2);
  state = threefry_rounds(state, A, B) + vec4u(key.w, parity, key.x, key.y + 3);
  state = threefry_rounds(state, C, D) + vec4u(parity, key.xy, key.z + 4);
  return threefry_rounds(state, A, B) + vec4u(key.xyz, key.w + 5);
}

// Four words that depend on nothing but the arguments: there is no state to go stale.
fn random_words(seed: u32, item: u32, frame: u32, purpose: u32) -> vec4u {
  return threefry(vec4u(item, frame, purpose, 0), vec4u(seed, 0, 0, 0));
}

// floor(span * u), where u is the word's top 24 bits as a fraction. Exact for spans below 2^24.
fn random_below(word: u32, span: u32) -> u32 {
  let low = (extractBits(word, 8, 8) * span) >> 8;
  let middle = (extractBits(word, 16, 8) * span + low) >> 8;
  return ((word >> 24) * span + middle) >> 8;
}

// The finaliser of MurmurHash3: every input bit reaches every output bit.
fn scramble(word: u32) -> u32 {
  var mixed = (word ^ (word >> 16)) * 0x85ebca6bu;
  mixed = (mixed ^ (mixed >> 13)) * 0xc2b2ae35u;
  return mixed ^ (mixed >> 16);
}
