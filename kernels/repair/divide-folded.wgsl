// Table lookups limit long division, so most of a block is first divided by a multiple of the generator whose
// coefficients are all 0 or 1. That takes only shifts and XORs, and leaves the same remainder in the end.
const WINDOW_VECTORS = 6u;

// What has been subtracted so far from the bytes that come next.
var<private> window: array<u32, 4 * WINDOW_VECTORS + 4>;

// Subtracts the leading sixteen bytes again, this many bytes further on.
fn fold(leading: vec4u, bytes: u32) {
  let at = bytes / 4 - 4;
  let bits = 8 * (bytes % 4);
  // Two shifts, since one by 32 would do nothing.
  let carried = (leading >> vec4u(1)) >> vec4u(31 - bits);
  let shifted = (leading << vec4u(bits)) | vec4u(0, carried.xyz);
  window[at] ^= shifted.x;
  window[at + 1] ^= shifted.y;
  window[at + 2] ^= shifted.z;
  window[at + 3] ^= shifted.w;
  window[at + 4] ^= carried.w;
}

fn take_leading(block: u32, part: u32) -> vec4u {
  let leading = vec4u(window[0], window[1], window[2], window[3]) ^ data_vector(block, part);
  for (var word = 0u; word < 4 * WINDOW_VECTORS; word++) {
    window[word] = window[word + 4];
  }
  return leading;
}

fn parity_of(block: u32) -> Remainder {
  var part = 0u;
  for (; part + WINDOW_VECTORS < DATA_VECTORS; part++) {
    // The multiple has degree 95 and the roots α^0 to α^15. These are its other terms, as 95 less their powers.
    // None is within 16 of the first, so a whole vector folds at once. Spelled out, the window stays in registers.
    let v = take_leading(block, part);
    fold(v, 27); fold(v, 28); fold(v, 32); fold(v, 39); fold(v, 41); fold(v, 42); fold(v, 44); fold(v, 45);
    fold(v, 46); fold(v, 58); fold(v, 62); fold(v, 63); fold(v, 64); fold(v, 66); fold(v, 69); fold(v, 73);
    fold(v, 74); fold(v, 76); fold(v, 78); fold(v, 84); fold(v, 92); fold(v, 93); fold(v, 95);
  }
  var remainder = Remainder();
  for (; part < DATA_VECTORS; part++) {
    remainder[0] ^= take_leading(block, part);
    remainder = divide_vector(remainder);
  }
  return remainder;
}
