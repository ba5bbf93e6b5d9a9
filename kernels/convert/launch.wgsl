// Enough workgroups for every slot. Those past the live count return at once.
fn workgroups_for(slots: u32) -> vec3u {
  let workgroups = slots / (WORKGROUP * VALUES_PER_THREAD) + 1;
  // Folded into rows, so that no dimension passes the limit.
  let rows = workgroups / MAX_WORKGROUPS + 1;
  return vec3u((workgroups + rows - 1) / rows, rows, 1);
}
