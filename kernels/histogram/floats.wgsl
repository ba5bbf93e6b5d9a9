// A guess is a fixed-point number of bin widths. It is never too low, and at most `doubt` too high.
struct Job {
  count: u32,
  // The bits of a magnitude that no value in the range exceeds, and that every NaN and infinity does.
  largest: u32,
  scale: f32,
  offset: f32,
  fraction_bits: u32,
  doubt: u32,
}

@group(0) @binding(3) var<uniform> job: Job;
@group(0) @binding(4) var<storage, read> values: array<vec4u>;

// One multiply places nearly every value. The few that it leaves near an edge are compared with that edge.
fn tally_float(bits: u32) {
  let guess = u32(bitcast<f32>(bits) * job.scale + job.offset);
  let widths = guess >> job.fraction_bits;
  let fraction = (1u << job.fraction_bits) - 1;
  let possible = (bits & 0x7fffffff) <= job.largest;
  if (possible & ((guess & fraction) > job.doubt) & (widths < bins)) {
    tally(0, widths);
  } else if (possible) {
    let least = min(guess - min(guess, job.doubt), bins << job.fraction_bits);
    tally_by_search(vec2u(0, bits), (least + fraction) >> job.fraction_bits, min(widths, bins));
  }
}

fn tally_four(four: vec4u) {
  tally_float(four.x);
  tally_float(four.y);
  tally_float(four.z);
  tally_float(four.w);
}

@compute @workgroup_size(THREADS)
fn tally_floats(thread: Thread) {
  let fours = job.count / 4;
  let stride = thread.launched.x * THREADS;
  // Each load is issued a turn early, so that it overlaps with the counting.
  var next = values[min(first_item(thread), max(fours, 1) - 1)];
  for (var index = first_item(thread); index < fours; index += stride) {
    let four = next;
    next = values[min(index + stride, fours - 1)];
    tally_four(four);
  }
  if (first_item(thread) < job.count % 4) {
    tally_float(values[fours][thread.lane]);
  }
  merge_tallies(thread.lane);
}
