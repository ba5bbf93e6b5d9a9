@group(0) @binding(0) var<uniform> block_count: u32;
@group(0) @binding(1) var<storage, read_write> launch: vec3u;
@group(0) @binding(2) var<storage, read_write> damaged_count: u32;

@compute @workgroup_size(1)
fn plan() {
  launch = launch_for(block_count);
  damaged_count = 0;
}
