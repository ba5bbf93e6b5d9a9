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

// On hardware a workgroup's subgroups start together, which hides a missing barrier. So in the first few workgroups
// each 32 threads wait a little longer than those before. This is always 0, but no compiler can tell.
fn misfire_dawdle(group: MisfireGroup, lane: u32) -> u32 {
  var noise = lane + 1;
  for (var turns = select(0, lane / 32 * 96, all(group.id < vec3u(4, 1, 1))); turns > 0; turns--) {
    noise ^= noise << 13;
    noise ^= noise >> 17;
    noise ^= noise << 5;
  }
  return u32(noise == 0);
}

// Backwards, and shifted by one so that other threads share a subgroup.
fn misfire_local_invocation_index(group: MisfireGroup, lane: u32) -> u32 {
  let threads = group.size.x * group.size.y * group.size.z;
  return (2 * threads - 2 - lane + misfire_dawdle(group, lane)) % threads;
}

fn misfire_local_invocation_id(group: MisfireGroup, lane: u32) -> vec3u {
  let index = misfire_local_invocation_index(group, lane);
  return vec3u(index, index / group.size.x, index / (group.size.x * group.size.y)) % group.size;
}

fn misfire_global_invocation_id(group: MisfireGroup, lane: u32) -> vec3u {
  return misfire_workgroup_id(group) * group.size + misfire_local_invocation_id(group, lane);
}
