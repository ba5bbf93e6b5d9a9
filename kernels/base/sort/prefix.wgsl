// The including kernel says what a `Sum` is.
var<workgroup> partial_sums: array<Sum, 2 * WORKGROUP>;

// The sum of this thread's value and those of all before it. Each step reaches four times as far.
fn inclusive_sum(lane: u32, value: Sum) -> Sum {
  var sum = value;
  var side = 0u;
  for (var reach = 1u; reach < WORKGROUP; reach *= 4) {
    partial_sums[side + lane] = sum;
    workgroupBarrier();
    for (var back = 1u; back < 4; back++) {
      if (lane >= back * reach) {
        sum += partial_sums[side + lane - back * reach];
      }
    }
    side ^= WORKGROUP;
  }
  return sum;
}
