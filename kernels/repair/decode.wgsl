// From a block's remainder to its errors. Polynomials here are lowest power first.
struct Extent {
  blocks: u32,
  // The last block may be shortened further.
  last_length: u32,
}

@group(2) @binding(0) var<uniform> extent: Extent;
@group(2) @binding(1) var<storage, read> remainders: array<Remainder>;
// Eight words a block, with a bit for each power whose byte is known to be bad. Read only with ERASURES.
@group(2) @binding(2) var<storage, read> erased: array<u32>;

// An erasure spends one parity byte, and an error two.
const MOST_ERRORS = select(PARITY / 2, PARITY, ERASURES != 0);

var<private> syndrome_logs: array<u32, PARITY>;
var<private> locator: array<u32, MOST_ERRORS + 1>;
var<private> locator_logs: array<u32, MOST_ERRORS + 1>;
var<private> error_count: u32;
var<private> error_powers: array<u32, MOST_ERRORS>;
var<private> error_values: array<u32, MOST_ERRORS>;

// The block at each root of the generator. Its remainder has the same values there, and is far shorter.
fn find_syndromes(block: u32) {
  for (var run = 0u; run < PARITY_VECTORS; run++) {
    var values = vec4u();
    for (var offset = 0u; offset < PARITY; offset++) {
      let coefficient = byte_of(remainders[block][offset / 16], offset % 16);
      values ^= term_run(log_of(coefficient), PARITY - 1 - offset, run);
    }
    for (var index = 16 * run; index < min(16 * run + 16, PARITY); index++) {
      syndrome_logs[index] = log_of(byte_of(values, index % 16));
    }
  }
}

// Starts the locator with a factor for each erasure, and counts them.
fn locate_erasures(block: u32) -> u32 {
  var count = 0u;
  for (var word = 0u; word < 8 * ERASURES; word++) {
    for (var bits = erased[8 * block + word]; bits != 0; bits &= bits - 1) {
      count++;
      for (var term = min(count, MOST_ERRORS); term > 0; term--) {
        locator[term] ^= product(log_of(locator[term - 1]), 32 * word + firstTrailingBit(bits));
      }
    }
  }
  return count;
}

// One coefficient of the locator times the syndromes.
fn convolved(power: u32) -> u32 {
  var sum = 0u;
  for (var term = 0u; term <= min(power, error_count); term++) {
    sum ^= product(locator_logs[term], syndrome_logs[power - term]);
  }
  return sum;
}

// Berlekamp-Massey: the shortest recurrence that gives the syndromes. False when it is too long to trust.
fn find_locator(block: u32) -> bool {
  locator = array<u32, MOST_ERRORS + 1>();
  locator[0] = 1;
  let erasures = locate_erasures(block);
  if (erasures > PARITY) {
    return false;
  }
  error_count = erasures;
  for (var term = 0u; term <= MOST_ERRORS; term++) {
    locator_logs[term] = log_of(locator[term]);
  }
  var earlier_logs = locator_logs;
  var earlier_miss_log = 0u;
  var age = 0u;
  for (var step = erasures; step < PARITY; step++) {
    age++;
    let miss = convolved(step);
    if (miss == 0) {
      continue;
    }
    let grows = 2 * error_count <= step + erasures;
    if (grows) {
      error_count = step + 1 + erasures - error_count;
      if (2 * error_count > PARITY + erasures) {
        return false;
      }
    }
    let miss_log = log_of(miss);
    let scale_log = (miss_log + ORDER - earlier_miss_log) % ORDER;
    // Downwards, so that each earlier term is read before it is replaced.
    for (var term = error_count; term > 0; term--) {
      if (term >= age) {
        locator[term] ^= product(scale_log, earlier_logs[term - age]);
      }
      if (grows) {
        earlier_logs[term] = locator_logs[term];
      }
      locator_logs[term] = log_of(locator[term]);
    }
    if (grows) {
      earlier_miss_log = miss_log;
      age = 0;
    }
  }
  return true;
}

// Bit i is set where byte i is zero.
fn zero_bytes(bytes: vec4u) -> u32 {
  const LOW = vec4u(0x7f7f7f7f);
  let flags = ~(((bytes & LOW) + LOW) | bytes | LOW) >> vec4u(7);
  return dot((flags * 0x10204080u) >> vec4u(28), vec4u(1, 1 << 4, 1 << 8, 1 << 12));
}

// Chien's search, sixteen places at a time. False unless every root of the locator is a place in the block.
fn find_places(length: u32) -> bool {
  if (error_count == 1) {
    error_powers[0] = locator_logs[1];
    return locator_logs[1] < length;
  }
  var found = 0u;
  for (var run = 0u; 16 * run < length && found < error_count; run++) {
    var values = vec4u();
    for (var term = 0u; term <= error_count; term++) {
      values ^= term_run(locator_logs[term], error_count - term, run);
    }
    let in_block = (1u << min(16, length - 16 * run)) - 1;
    for (var roots = zero_bytes(values) & in_block; roots != 0; roots &= roots - 1) {
      error_powers[found] = 16 * run + firstTrailingBit(roots);
      found++;
    }
  }
  return found == error_count;
}

// Forney's formula. With α^0 as the first root, an error is the evaluator over the locator's odd terms.
fn find_values() {
  var evaluator_logs: array<u32, MOST_ERRORS>;
  for (var term = 0u; term < error_count; term++) {
    evaluator_logs[term] = log_of(convolved(term));
  }
  for (var error = 0u; error < error_count; error++) {
    let root_log = ORDER - error_powers[error];
    var evaluator = 0u;
    var odd_terms = 0u;
    var x_log = 0u;
    for (var term = 0u; term < error_count; term++) {
      evaluator ^= product(evaluator_logs[term], x_log);
      x_log += root_log;
      x_log = min(x_log, x_log - ORDER);
      if (term % 2 == 0) {
        odd_terms ^= product(locator_logs[term + 1], x_log);
      }
    }
    error_values[error] = product(log_of(evaluator), ORDER - log_of(odd_terms));
  }
}

// False when the block is beyond repair.
fn decode(block: u32) -> bool {
  find_syndromes(block);
  if (!find_locator(block) || !find_places(select(BLOCK, extent.last_length, block + 1 == extent.blocks))) {
    return false;
  }
  find_values();
  return true;
}
