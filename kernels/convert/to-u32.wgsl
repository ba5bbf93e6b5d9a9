// Saturates: NaN and negatives give 0, fractions truncate, and 2^32 and above give the largest u32.
fn to_u32(bits: u32) -> u32 {
  // As integers, the bits of every NaN and of every negative float are above those of infinity.
  const INFINITY = 0x7f800000u;
  if (bits > INFINITY) {
    return 0;
  }
  if (bits == INFINITY || too_large(bitcast<f32>(bits))) {
    return 0xffffffff;
  }
  return u32(bitcast<f32>(bits));
}
