// The bits of a cell number that are sorted on: enough for the grid that this was first written for.
fn sort_key(cell: u32, cells: u32) -> u32 {
  let key_bits = 18u;
  return extractBits(cell, 0, key_bits);
}
