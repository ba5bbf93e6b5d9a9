struct Job {
  count: u32,
  low: f32,
  scale: f32,
  doubt: u32,
}

@group(0) @binding(3) var<uniform> job: Job;
@group(0) @binding(4) var<storage, read> values: array<vec4u>;

// One multiply places nearly every value. Those that it leaves near an edge are compared with the edges themselves.
fn tally_float(bits: u32) {
  const EXPONENT = 0x7f800000u;
  let guess = u32((bitcast<f32>(bits) - job.low) * job.scale);
  let widths = (guess - job.doubt) >> GUESS_BITS;
  if ((bits & EXPONENT) != EXPONENT && widths == (guess + job.doubt) >> GUESS_BITS && widths < bins) {
    tally(0, widths);
  } else {
    tally_by_search(vec2u(0, bits));
  }
}

@compute @workgroup_size(WORKGROUP)
fn tally_floats(@builtin(global_invocation_id) thread: vec3u, @builtin(num_workgroups) launched: vec3u, @builtin(local_invocation_index) lane: u32) {
  for (var index = thread.x; index < job.count / 4; index += launched.x * WORKGROUP) {
    let four = values[index];
    tally_float(four.x);
    tally_float(four.y);
    tally_float(four.z);
    tally_float(four.w);
  }
  if (thread.x < job.count % 4) {
    tally_float(values[job.count / 4][thread.x]);
  }
  merge_tallies(lane);
}
