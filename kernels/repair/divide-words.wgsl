// Long division, four bytes a step, for up to sixteen bytes of parity. It is linear in the bits of the leading
// word, so each five of them look up their own share. The 32 shares of a digit lie in the 32 banks of workgroup
// memory, where no two threads conflict.
const SHARES = 32 * DIGITS;

@group(1) @binding(0) var<storage, read> digit_shares: array<vec4u, SHARES>;

var<workgroup> planes: array<array<u32, SHARES>, 4>;

fn prepare_division(lane: u32) {
  for (var index = lane; index < SHARES; index += WORKGROUP) {
    let words = digit_shares[index];
    planes[0][index] = words.x;
    planes[1][index] = words.y;
    planes[2][index] = words.z;
    planes[3][index] = words.w;
  }
  workgroupBarrier();
}

fn share(word: u32, digit: u32) -> vec4u {
  let index = 32 * digit + ((word >> (5 * digit)) & 31);
  return vec4u(planes[0][index], planes[1][index], planes[2][index], planes[3][index]);
}

fn divide_word(so_far: vec4u) -> vec4u {
  let word = so_far.x;
  let low = share(word, 0) ^ share(word, 1) ^ share(word, 2) ^ share(word, 3);
  return vec4u(so_far.yzw, 0) ^ low ^ share(word, 4) ^ share(word, 5) ^ share(word, 6);
}

fn divide_vector(so_far: Remainder) -> Remainder {
  return Remainder(divide_word(divide_word(divide_word(divide_word(so_far[0])))));
}
