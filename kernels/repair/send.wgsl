// Packs fourteen ships behind their check, encodes the block and sends it through the channel.
@group(0) @binding(0) var<uniform> ship_count: u32;
@group(0) @binding(1) var<storage, read> frame: u32;
@group(0) @binding(2) var<storage, read> roster: array<vec4u>;
@group(0) @binding(3) var<storage, read_write> blocks: array<vec4u>;
@group(0) @binding(4) var<storage, read_write> status: array<u32>;
@group(0) @binding(5) var<storage, read_write> summary: vec4u;

@compute @workgroup_size(WORKGROUP)
fn send(@builtin(workgroup_id) workgroup: vec3u, @builtin(num_workgroups) launched: vec3u, @builtin(local_invocation_index) lane: u32) {
  load_multiples(lane);
  let block = workgroup_index(workgroup, launched) * WORKGROUP + lane;
  if (block == 0) {
    summary = vec4u();
  }
  if (block * SHIPS_PER_BLOCK >= ship_count) {
    return;
  }
  let slot = block * SLOT_VECTORS;
  var check = first_check(block);
  for (var seat = 0u; seat < SHIPS_PER_BLOCK; seat++) {
    let id = block * SHIPS_PER_BLOCK + seat;
    let ship = select(vec4u(), roster[min(id, ship_count - 1)], id < ship_count);
    check = stir(check, ship);
    blocks[slot + 1 + seat] = ship;
  }
  blocks[slot] = header_of(check);
  blocks[slot + DATA_VECTORS] = parity_of(block)[0];
  status[block] = 0;
  cross_channel(block, frame);
}
