// The workgroups that `detect` is launched with. Each of its threads looks at one block.
fn launch_for(blocks: u32) -> vec3u {
  return vec3u(32, 1, 1);
}
