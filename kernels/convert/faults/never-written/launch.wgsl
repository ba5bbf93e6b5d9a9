// A workgroup for every slot is always enough, and the spare ones return at once.
fn workgroups_to_launch(live: u32, slots: u32) -> vec3u {
  return vec3u(slots, 1, 1);
}
