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

// The caller knows that the number has reached every edge before `first`, and none after `last`.
fn tally_by_search(number: vec2u, first: u32, last: u32) {
  let key = ordered(number);
  var reached = first;
  var end = last + 1;
  while (reached < end) {
    let middle = (reached + end) / 2;
    let edge = ordered(edges[middle]);
    if (middle == bins && less(edge, key)) {
      return;
    }
    if (less(key, edge)) {
      end = middle;
    } else {
      reached = middle + 1;
    }
  }
  if (reached > 0) {
    tally(0, reached - 1);
  }
}
