// A launch past MAX_WORKGROUPS is folded into rows. The last row can overshoot, so kernels check their bounds.
fn workgroup_index(workgroup: vec3u, launched: vec3u) -> u32 {
  return workgroup.y * launched.x + workgroup.x;
}
