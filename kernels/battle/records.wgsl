// Ships and shots are vec4u records: x, y, and two words of bit fields. A field is (word, first bit, bits).
// Shifts, since the bit-field built-ins compile to slower code.
fn field(record: vec4u, place: vec3u) -> u32 {
  return (record[place.x] >> place.y) & ((1u << place.z) - 1);
}

fn signed_field(record: vec4u, place: vec3u) -> i32 {
  return i32(record[place.x] << (32 - place.y - place.z)) >> (32 - place.z);
}

// The value in its place in an otherwise empty record, ready to be combined with `|`.
fn placed(value: u32, place: vec3u) -> vec4u {
  let bits = (value & ((1u << place.z) - 1)) << place.y;
  return select(vec4u(), vec4u(bits), vec4u(0, 1, 2, 3) == vec4u(place.x));
}

// One of four bytes, by hull class. A constant table folds into one word, where indexing it would spill to memory.
fn of_class(table: vec4u, hull_class: u32) -> u32 {
  return (dot(table, vec4u(1, 1 << 8, 1 << 16, 1 << 24)) >> (8 * hull_class)) & 255;
}
