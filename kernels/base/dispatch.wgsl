// A launch past MAX_WORKGROUPS is folded into rows. The last row can overshoot, so kernels check their bounds.
fn workgroup_index(workgroup: vec3u, launched: vec3u) -> u32 {
  return workgroup.y * launched.x + workgroup.x;
}

struct Thread {
  @builtin(workgroup_id) group: vec3u,
  @builtin(num_workgroups) launched: vec3u,
  @builtin(local_invocation_index) lane: u32,
}

// For kernels with workgroups of WORKGROUP threads and one thread an item.
fn thread_index(thread: Thread) -> u32 {
  return workgroup_index(thread.group, thread.launched) * WORKGROUP + thread.lane;
}
