// How many records are hashed and sorted: those that are alive in this frame.
fn sort_count(live: u32, capacity: u32) -> u32 {
  return live;
}
