// A block is a polynomial, highest power first, in a slot of whole vectors: zeros, data, parity, zeros.
const SLOT_VECTORS = DATA_VECTORS + PARITY_VECTORS;

alias Remainder = array<vec4u, PARITY_VECTORS>;

// Where in its slot the coefficient of x^power is, in bytes.
fn offset_of(power: u32) -> u32 {
  return 16 * DATA_VECTORS + PARITY - 1 - power;
}

fn byte_of(bytes: vec4u, offset: u32) -> u32 {
  return extractBits(bytes[offset / 4], 8 * (offset % 4), 8);
}
