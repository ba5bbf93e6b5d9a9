// Keeps the books of a lockstep run. The first wrong element is copied out in the frame that made it,
// because a kernel with a race might not make it again in a replay.
struct Probe {
  slot: u32,
  // An element's length, in the units of compare.wgsl and in words.
  units: u32,
  words: u32,
}

// Frames are counted from one here, so that zero means never.
struct Entry {
  latest_frame: u32,
  latest_wrong: u32,
  first_frame: u32,
  first_wrong: u32,
  first_index: u32,
  actual: array<u32, ELEMENT_WORDS>,
  expected: array<u32, ELEMENT_WORDS>,
}

@group(0) @binding(0) var<uniform> probe: Probe;
@group(0) @binding(1) var<uniform> frames_done: u32;
@group(0) @binding(2) var<storage, read> actual: array<u32>;
@group(0) @binding(3) var<storage, read> expected: array<u32>;
@group(0) @binding(4) var<storage, read_write> scores: array<vec2u>;
@group(0) @binding(5) var<storage, read_write> entries: array<Entry, SLOTS>;
// For each frame: the wrong elements of one chosen slot, and of all.
@group(0) @binding(6) var<storage, read_write> timeline: array<vec2u>;

@compute @workgroup_size(1)
fn enter() {
  let score = scores[probe.slot];
  scores[probe.slot] = vec2u();
  let entry = &entries[probe.slot];
  entry.latest_frame = frames_done;
  entry.latest_wrong = score.x;
  if (score.x == 0 || entry.first_frame != 0) {
    return;
  }
  entry.first_frame = frames_done;
  entry.first_wrong = score.x;
  entry.first_index = ~score.y / probe.units;
  for (var word = 0u; word < probe.words; word++) {
    entry.actual[word] = actual[entry.first_index * probe.words + word];
    entry.expected[word] = expected[entry.first_index * probe.words + word];
  }
}

@compute @workgroup_size(1)
fn total() {
  var wrong = 0u;
  for (var slot = 0u; slot < SLOTS; slot++) {
    wrong += select(0, entries[slot].latest_wrong, entries[slot].latest_frame == frames_done);
  }
  timeline[frames_done - 1] = vec2u(entries[probe.slot].latest_wrong, wrong);
}
