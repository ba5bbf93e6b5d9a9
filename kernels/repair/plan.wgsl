@group(0) @binding(0) var<uniform> block_count: u32;
@group(0) @binding(1) var<storage, read_write> workgroups: u32;

// Decides how many workgroups of 256 threads will look for damage.
@compute @workgroup_size(1)
fn plan() {
  workgroups = launch_for(block_count);
}
