// Enough workgroups for every slot. Those past the live count return at once.
fn workgroups_for(slots: u32) -> vec3u {
  return vec3u(slots, 1, 1);
}
