// Arithmetic in GF(256). Adding is XOR; multiplying is adding logarithms.
struct Field {
  logs: array<u32, 256>,
  powers: array<u32, LOG_ZERO + 1>,
}

@group(1) @binding(0) var<storage, read> field: Field;
@group(1) @binding(1) var<storage, read> term_runs: array<vec4u>;

fn log_of(value: u32) -> u32 {
  return field.logs[value];
}

fn product(log_a: u32, log_b: u32) -> u32 {
  return field.powers[min(log_a + log_b, LOG_ZERO)];
}

// The term c x^degree at sixteen points, x = α^(16 run) onwards, a byte each.
fn term_run(log_c: u32, degree: u32, run: u32) -> vec4u {
  return term_runs[degree * 256 + select((log_c + 16 * run * degree) % ORDER, ORDER, log_c == LOG_ZERO)];
}
