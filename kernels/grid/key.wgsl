// Absent records, and any outside the grid, get the key after the last cell.
fn key_of(shape: GridShape, record: vec4u) -> u32 {
  let cell = cell_at(shape, record.xy);
  return select(sort_key(cell, shape.cells), shape.cells, record.x == ABSENT || cell >= shape.cells);
}
