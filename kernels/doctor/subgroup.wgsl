enable subgroups;

@group(0) @binding(0) var<storage, read_write> answers: array<u32>;

@compute @workgroup_size(WORKGROUP)
fn count_lanes(@builtin(local_invocation_index) lane: u32) {
  answers[lane] = subgroupAdd(1u);
}
