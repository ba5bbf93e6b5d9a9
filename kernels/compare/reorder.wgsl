// Appended to a user's kernel, whose entry points then take their ids from here. WGSL promises no order among
// threads, so a right kernel cannot tell; one with a race gives another result even on a GPU that never varies.
// Each function is named for the builtin that it stands in for.
struct MisfireGroup {
  size: vec3u,
  id: vec3u,
  launched: vec3u,
}

fn misfire_num_workgroups(group: MisfireGroup) -> vec3u {
  return group.launched;
}

fn misfire_workgroup_id(group: MisfireGroup) -> vec3u {
  return group.launched - 1 - group.id;
}

// Backwards, and shifted by one so that other threads share a subgroup.
fn misfire_local_invocation_index(group: MisfireGroup, lane: u32) -> u32 {
  let threads = group.size.x * group.size.y * group.size.z;
  return (2 * threads - 2 - lane) % threads;
}

fn misfire_local_invocation_id(group: MisfireGroup, lane: u32) -> vec3u {
  let index = misfire_local_invocation_index(group, lane);
  return vec3u(index, index / group.size.x, index / (group.size.x * group.size.y)) % group.size;
}

fn misfire_global_invocation_id(group: MisfireGroup, lane: u32) -> vec3u {
  return misfire_workgroup_id(group) * group.size + misfire_local_invocation_id(group, lane);
}
