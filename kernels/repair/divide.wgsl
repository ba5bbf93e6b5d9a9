// Long division by the generator polynomial: one table row a byte.
@group(1) @binding(0) var<storage, read> generator_multiples: array<Remainder, 256>;

var<workgroup> multiples: array<Remainder, 256>;

fn load_multiples(lane: u32) {
  multiples[lane] = generator_multiples[lane];
  workgroupBarrier();
}

// Brings down sixteen more bytes.
fn divide(so_far: Remainder, bytes: vec4u) -> Remainder {
  var remainder = so_far;
  remainder[0] ^= bytes;
  for (var step = 0u; step < 16; step++) {
    let leading = remainder[0].x & 0xff;
    var carry = 0u;
    for (var done = 0u; done < PARITY_VECTORS; done++) {
      let part = PARITY_VECTORS - 1 - done;
      let old = remainder[part];
      remainder[part] = ((old >> vec4u(8)) | (vec4u(old.yzw, carry) << vec4u(24))) ^ multiples[leading][part];
      carry = old.x;
    }
  }
  return remainder;
}

fn parity_of(block: u32) -> Remainder {
  var remainder = Remainder();
  for (var part = 0u; part < DATA_VECTORS; part++) {
    remainder = divide(remainder, blocks[block * SLOT_VECTORS + part]);
  }
  return remainder;
}
