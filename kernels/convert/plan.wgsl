// Only the GPU knows the live count, so it sizes the launch itself.
@group(0) @binding(0) var<uniform> capacity: u32;
@group(0) @binding(1) var<storage, read> count: u32;
@group(0) @binding(2) var<storage, read_write> launch: vec3u;

@compute @workgroup_size(1)
fn plan() {
  launch = workgroups_to_launch(min(count, capacity), capacity);
}
