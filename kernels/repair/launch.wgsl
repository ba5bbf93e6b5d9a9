// How many workgroups `detect` is launched with. Each of its threads looks at one block.
fn launch_for(blocks: u32) -> u32 {
  return (blocks + WORKGROUP - 1) / WORKGROUP;
}
