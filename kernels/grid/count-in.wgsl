// Ranks fill the counts' buffer from its far end, since the battle has no binding left for another.
fn rank_slot(index: u32) -> u32 {
  return arrayLength(&cell_counts) - 1 - index;
}

// Counts a record for the counting route, and notes how many of its cell came before it.
// Whoever writes a record can call this, and spare the grid a read of it.
fn count_in(index: u32, record: vec4u) {
  let key = key_of(shape, record);
  if (key < shape.cells) {
    atomicStore(&cell_counts[rank_slot(index)], atomicAdd(&cell_counts[key], 1));
  }
}
