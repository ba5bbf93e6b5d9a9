// The workgroups that `detect` is launched with. Each of its threads looks at one block.
fn launch_for(blocks: u32) -> vec3u {
  let workgroups = (blocks + WORKGROUP - 1) / WORKGROUP;
  let rows = workgroups / MAX_WORKGROUPS + 1;
  return vec3u((workgroups + rows - 1) / rows, rows, 1);
}
