// A telemetry block's own check. Past eight errors a block can decode to another codeword; this tells them apart.
fn stir(check: vec4u, ship: vec4u) -> vec4u {
  var mixed = (check + ship) * 0x9e3779b1u;
  mixed ^= mixed >> vec4u(15);
  return mixed + 2 * mixed.yzwx;
}

fn first_check(block: u32) -> vec4u {
  return block + vec4u(1, 2, 3, 4);
}

// The first byte of a slot is padding, which leaves fifteen for the check.
fn header_of(check: vec4u) -> vec4u {
  return stir(check, vec4u()) & vec4u(0xffffff00, 0xffffffff, 0xffffffff, 0xffffffff);
}
