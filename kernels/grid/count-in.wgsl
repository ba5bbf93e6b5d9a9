// Counts a record for the counting route. Whoever writes a record can call this, and spare the grid a read of it.
// The count goes one entry up, so that the scan leaves each cell's start there for `place` to move to its end.
fn count_in(record: vec4u) {
  let key = key_of(shape, record);
  if (key < shape.cells) {
    atomicAdd(&cell_counts[key + 1], 1);
  }
}
