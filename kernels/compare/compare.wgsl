// Compares two buffers 16 bytes at a time. Only a load that differs is taken apart, into units of UNIT_BYTES.
struct Range {
  // All three in units: where element 0 starts, the first to look at, and an element's length.
  origin: u32,
  start: u32,
  stride: u32,
  capacity: u32,
  // The answer goes to scores[(row[0] % rows) * slots + slot].
  slot: u32,
  slots: u32,
  rows: u32,
  marking: u32,
}

// How one unit of an element is judged. Padding has an empty mask.
struct Rule {
  mask: u32,
  kind: u32,
  absolute: f32,
  relative: f32,
}

struct Score {
  wrong: atomic<u32>,
  // The complement of the first wrong unit, so that a cleared score needs no other starting value.
  first: atomic<u32>,
}

@group(0) @binding(0) var<uniform> range: Range;
@group(0) @binding(1) var<storage, read> actual: array<vec4u>;
@group(0) @binding(2) var<storage, read> expected: array<vec4u>;
@group(0) @binding(3) var<storage, read> rules: array<Rule>;
@group(0) @binding(4) var<storage, read> count: u32;
@group(0) @binding(5) var<storage, read> row: array<u32>;
@group(0) @binding(6) var<storage, read_write> scores: array<Score>;
// A bit for each unit from range.start on.
@group(0) @binding(7) var<storage, read_write> marks: array<atomic<u32>>;

const UNITS_PER_WORD = 4 / UNIT_BYTES;
const UNITS_PER_LOAD = 4 * UNITS_PER_WORD;

// WGSL promises nothing for arithmetic on NaN or infinity, so those are told by their bits.
fn floats_differ(bits: vec2u, values: vec2f, infinity: u32, sign: u32, rule: Rule) -> bool {
  let size = bits & vec2u(sign - 1);
  if (any(size >= vec2u(infinity))) {
    return !all(size > vec2u(infinity));
  }
  // Halved, so that the difference cannot overflow.
  let half = values * 0.5;
  return abs(half.x - half.y) > rule.absolute * 0.5 + rule.relative * abs(half.y);
}

fn differs(unit: u32, words: vec2u, rule: Rule) -> bool {
  let bits = (words >> vec2u(8 * UNIT_BYTES * (unit % UNITS_PER_WORD))) & vec2u(rule.mask);
  if (bits.x == bits.y || rule.kind == EXACT) {
    return bits.x != bits.y;
  }
  if (rule.kind == NEAR_F32) {
    return floats_differ(bits, bitcast<vec2f>(bits), 0x7f800000, 0x80000000, rule);
  }
  return floats_differ(bits, unpack2x16float(bits.x | (bits.y << 16)), 0x7c00, 0x8000, rule);
}

// An element is counted by its first wrong unit.
fn is_first_wrong(unit: u32, place: u32) -> bool {
  for (var back = 1u; back <= place; back++) {
    let word = (unit - back) / UNITS_PER_WORD;
    let words = vec2u(actual[word / 4][word % 4], expected[word / 4][word % 4]);
    if (differs(unit - back, words, rules[place - back])) {
      return false;
    }
  }
  return true;
}

@compute @workgroup_size(WORKGROUP)
fn compare(@builtin(workgroup_id) workgroup: vec3u, @builtin(num_workgroups) launched: vec3u, @builtin(local_invocation_index) lane: u32) {
  let end = range.origin + min(count, range.capacity) * range.stride;
  let first_load = range.start / UNITS_PER_LOAD + workgroup_index(workgroup, launched) * WORKGROUP * LOADS + lane;
  let end_load = min(first_load + WORKGROUP * LOADS, (end + UNITS_PER_LOAD - 1) / UNITS_PER_LOAD);

  // No branch here, so that the loads overlap. The software adapter would also run both sides of one.
  var differing = 0u;
  for (var load = first_load; load < end_load; load += WORKGROUP) {
    differing |= u32(any(actual[load] != expected[load])) << ((load - first_load) / WORKGROUP);
  }

  var wrong = 0u;
  var first = 0u;
  for (; differing != 0; differing &= differing - 1) {
    let load = first_load + firstTrailingBit(differing) * WORKGROUP;
    let ours = actual[load];
    let theirs = expected[load];
    let start = max(load * UNITS_PER_LOAD, range.start);
    var place = (start - range.origin) % range.stride;
    for (var unit = start; unit < min((load + 1) * UNITS_PER_LOAD, end); unit++) {
      let word = unit / UNITS_PER_WORD % 4;
      if (differs(unit, vec2u(ours[word], theirs[word]), rules[place])) {
        first = max(first, ~unit);
        wrong += u32(is_first_wrong(unit, place));
        if (range.marking != 0) {
          atomicOr(&marks[(unit - range.start) / 32], 1u << ((unit - range.start) % 32));
        }
      }
      place = select(place + 1, 0, place + 1 == range.stride);
    }
  }
  if (wrong != 0) {
    let score = (row[0] % range.rows) * range.slots + range.slot;
    atomicAdd(&scores[score].wrong, wrong);
    atomicMax(&scores[score].first, first);
  }
}
