@group(0) @binding(0) var<storage, read_write> syndromes: array<u32>;
@group(0) @binding(1) var<storage, read_write> locator_terms: array<u32>;
// The power and the value of each error.
@group(0) @binding(2) var<storage, read_write> corrections: array<vec2u>;

// Decodes block 0 as `correct` does, and keeps the working.
@compute @workgroup_size(1)
fn explain() {
  let repairable = decode(0);
  for (var root = 0u; root < PARITY; root++) {
    syndromes[root] = product(syndrome_logs[root], 0);
  }
  // A locator that outgrew its room is unfinished.
  for (var term = 0u; term <= error_count && error_count <= MOST_ERRORS; term++) {
    locator_terms[term] = locator[term];
  }
  for (var error = 0u; error < error_count && repairable; error++) {
    corrections[error] = vec2u(error_powers[error], error_values[error]);
  }
}
