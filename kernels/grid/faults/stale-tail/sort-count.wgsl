// How many records are hashed and sorted: as many as the sort was planned for.
fn sort_count(live: u32, capacity: u32) -> u32 {
  return capacity;
}
