// Each operand comes from a buffer, so that the compiler cannot work the answer out itself.
@group(0) @binding(0) var<storage, read> operands: array<vec4f>;
@group(0) @binding(1) var<storage, read_write> answers: array<u32>;

@compute @workgroup_size(1)
fn convert(@builtin(workgroup_id) id: vec3u) {
  answers[id.x] = u32(operands[id.x].x);
}

@compute @workgroup_size(1)
fn divide(@builtin(workgroup_id) id: vec3u) {
  let operand = operands[id.x];
  answers[id.x] = u32(operand.x / operand.y * operand.z);
}

@compute @workgroup_size(1)
fn multiply_add(@builtin(workgroup_id) id: vec3u) {
  let operand = operands[id.x];
  answers[id.x] = bitcast<u32>(operand.x * operand.y + operand.z);
}

@compute @workgroup_size(1)
fn store_past_end() {
  answers[arrayLength(&answers) + u32(operands[0].x)] = 1;
}
