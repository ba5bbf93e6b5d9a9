// Divides every block by the generator. Those that leave a remainder are damaged, and queue for `correct`.
@group(0) @binding(0) var<uniform> block_count: u32;
@group(0) @binding(1) var<storage, read> blocks: array<vec4u>;
@group(0) @binding(2) var<storage, read_write> status: array<u32>;
@group(0) @binding(3) var<storage, read_write> remainders: array<Remainder>;
@group(0) @binding(4) var<storage, read_write> damaged: array<u32>;
@group(0) @binding(5) var<storage, read_write> damaged_count: atomic<u32>;

@compute @workgroup_size(WORKGROUP)
fn detect(@builtin(workgroup_id) workgroup: vec3u, @builtin(num_workgroups) launched: vec3u, @builtin(local_invocation_index) lane: u32) {
  load_multiples(lane);
  let block = workgroup_index(workgroup, launched) * WORKGROUP + lane;
  if (block >= block_count) {
    return;
  }
  var remainder = parity_of(block);
  var any_bits = vec4u();
  for (var part = 0u; part < PARITY_VECTORS; part++) {
    remainder[part] ^= blocks[block * SLOT_VECTORS + DATA_VECTORS + part];
    any_bits |= remainder[part];
  }
  status[block] = 0;
  if (any(any_bits != vec4u())) {
    remainders[block] = remainder;
    damaged[atomicAdd(&damaged_count, 1)] = block;
  }
}
