// Bins by comparing bits with the edges. No float arithmetic is involved, so no GPU can round it differently.
// A number is two words, low then high, with the sign in the top bit and the magnitude in the rest.
@group(0) @binding(2) var<storage, read> edges: array<vec2u>;

// An unsigned 64-bit key in the same order as the numbers. Both zeros get one key, and NaNs lie past the infinities.
fn ordered(number: vec2u) -> vec2u {
  const SIGN = 0x80000000u;
  let negative = number.y >= SIGN && any(number != vec2u(0, SIGN));
  return select(vec2u(number.x, number.y | SIGN), ~number, negative);
}

fn less(a: vec2u, b: vec2u) -> bool {
  return a.y < b.y || (a.y == b.y && a.x < b.x);
}

fn tally_by_search(number: vec2u) {
  let key = ordered(number);
  if (less(key, ordered(edges[0])) || less(ordered(edges[bins]), key)) {
    return;
  }
  var widths = 0u;
  for (var step = 1u << firstLeadingBit(bins); step > 0; step >>= 1) {
    if (widths + step <= bins && !less(key, ordered(edges[widths + step]))) {
      widths += step;
    }
  }
  tally(0, widths);
}
