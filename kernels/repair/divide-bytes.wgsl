// Long division, a byte a step, for any parity. Row b is b times the generator.
@group(1) @binding(0) var<storage, read> generator_multiples: array<Remainder, 256>;

fn prepare_division(lane: u32) {}

fn divide_vector(so_far: Remainder) -> Remainder {
  var remainder = so_far;
  for (var step = 0u; step < 16; step++) {
    let leading = remainder[0].x & 0xff;
    var carry = 0u;
    for (var done = 0u; done < PARITY_VECTORS; done++) {
      let part = PARITY_VECTORS - 1 - done;
      let old = remainder[part];
      let shifted = (old >> vec4u(8)) | (vec4u(old.yzw, carry) << vec4u(24));
      remainder[part] = shifted ^ generator_multiples[leading][part];
      carry = old.x;
    }
  }
  return remainder;
}
