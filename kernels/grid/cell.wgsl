struct GridShape {
  // Cells in a row and in all, border included.
  stride: u32,
  cells: u32,
  cell_bits: u32,
  // The cell that holds (0, 0).
  first_cell: u32,
}

// A place may lie up to a cell before the origin, in the border.
fn cell_at(shape: GridShape, place: vec2u) -> u32 {
  let size = 1u << shape.cell_bits;
  let shifted = (place + size) >> vec2u(shape.cell_bits);
  return shape.first_cell + (shifted.y - 1) * shape.stride + shifted.x - 1;
}
