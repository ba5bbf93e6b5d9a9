@group(0) @binding(0) var<uniform> block_count: u32;
@group(0) @binding(1) var<storage, read_write> blocks: array<vec4u>;

@compute @workgroup_size(WORKGROUP)
fn encode(@builtin(workgroup_id) workgroup: vec3u, @builtin(num_workgroups) launched: vec3u, @builtin(local_invocation_index) lane: u32) {
  load_multiples(lane);
  let block = workgroup_index(workgroup, launched) * WORKGROUP + lane;
  if (block >= block_count) {
    return;
  }
  var parity = parity_of(block);
  for (var part = 0u; part < PARITY_VECTORS; part++) {
    blocks[block * SLOT_VECTORS + DATA_VECTORS + part] = parity[part];
  }
}
