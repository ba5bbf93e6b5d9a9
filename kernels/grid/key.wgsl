@group(0) @binding(0) var<uniform> shape: GridShape;
@group(0) @binding(1) var<uniform> live: u32;
@group(0) @binding(2) var<storage, read> records: array<vec4u>;
@group(0) @binding(3) var<storage, read_write> counts: array<atomic<u32>>;

// Absent records, and any outside the grid, get the key after the last cell.
fn key_of(record: vec4u) -> u32 {
  let cell = cell_at(shape, record.xy);
  return select(sort_key(cell, shape.cells), shape.cells, record.x == ABSENT || cell >= shape.cells);
}
