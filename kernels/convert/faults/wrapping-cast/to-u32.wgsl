// C's (unsigned) cast as x86-64 runs it: truncate to a 64-bit integer, then keep the low 32 bits.
fn to_u32(bits: u32) -> u32 {
  let mantissa = (bits & 0x7fffff) | 0x800000;
  let exponent = i32(extractBits(bits, 23, 8)) - 150;
  if (abs(exponent) >= 32) {
    return 0;
  }
  let low = select(mantissa >> u32(-exponent), mantissa << u32(exponent), exponent >= 0);
  return select(low, 0 - low, bits >= 0x80000000);
}
