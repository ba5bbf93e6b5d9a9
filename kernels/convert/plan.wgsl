// Runs once, to size the launch of every frame.
@group(0) @binding(0) var<uniform> capacity: u32;
@group(0) @binding(1) var<storage, read_write> launch: vec3u;

@compute @workgroup_size(1)
fn plan() {
  launch = workgroups_for(capacity);
}
