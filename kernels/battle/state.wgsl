// Other stages read the first word of each of these as a plain count.
struct Clock {
  // The frame that is being computed.
  frame: u32,
  // The rest is as of the frame before.
  alive: u32,
  // Each team's living ship with the lowest id; zero for a team that is gone.
  flagships: array<vec4u, 3>,
}

struct ShotCount {
  live: u32,
  refused: u32,
  // How many were in flight when the frame began: the length of the sorted shots and their damage.
  before: u32,
}
