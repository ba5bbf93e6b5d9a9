// Enough workgroups for the live values, folded into rows so that no dimension passes the limit.
fn workgroups_to_launch(live: u32, slots: u32) -> vec3u {
  const TILE = WORKGROUP * VALUES_PER_THREAD;
  let workgroups = (live + TILE - 1) / TILE;
  let rows = workgroups / MAX_WORKGROUPS + 1;
  return vec3u((workgroups + rows - 1) / rows, rows, 1);
}
