// Exposes the generator to known-answer checks. Each pair of vectors is a counter and a key.
@group(0) @binding(0) var<storage, read> questions: array<vec4u>;
@group(0) @binding(1) var<storage, read_write> answers: array<vec4u>;

@compute @workgroup_size(1)
fn probe(@builtin(workgroup_id) workgroup: vec3u) {
  answers[workgroup.x] = threefry(questions[2 * workgroup.x], questions[2 * workgroup.x + 1]);
}
