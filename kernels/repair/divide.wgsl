// The remainder of a block's data, shifted up past the parity and divided by the generator polynomial.
fn parity_of(block: u32) -> Remainder {
  var remainder = Remainder();
  for (var part = 0u; part < DATA_VECTORS; part++) {
    remainder[0] ^= data_vector(block, part);
    remainder = divide_vector(remainder);
  }
  return remainder;
}
