// The bits of a cell number that are sorted on: as many as this grid's cells need.
fn sort_key(cell: u32, cells: u32) -> u32 {
  let key_bits = 32 - countLeadingZeros(cells);
  return extractBits(cell, 0, key_bits);
}
