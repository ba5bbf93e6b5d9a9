@group(0) @binding(0) var<uniform> ship_count: u32;
@group(0) @binding(1) var<storage, read> frame: u32;
@group(0) @binding(2) var<storage, read> roster: array<vec4u>;
@group(0) @binding(3) var<storage, read_write> blocks: array<vec4u>;
@group(0) @binding(4) var<storage, read_write> status: array<u32>;
@group(0) @binding(5) var<storage, read_write> summary: vec4u;

var<private> header: vec4u;

// Seats past the last ship are empty.
fn ship_in(block: u32, seat: u32) -> vec4u {
  let id = block * SHIPS_PER_BLOCK + seat;
  return select(vec4u(), roster[min(id, ship_count - 1)], id < ship_count);
}

fn data_vector(block: u32, part: u32) -> vec4u {
  if (part == 0) {
    return header;
  }
  return ship_in(block, part - 1);
}

// The workgroup fills its slots together, so that neighbouring threads write neighbouring vectors.
fn seat_ships(first: u32, lane: u32) {
  for (var vector = first * SLOT_VECTORS + lane; vector < (first + WORKGROUP) * SLOT_VECTORS; vector += WORKGROUP) {
    let block = vector / SLOT_VECTORS;
    let seat = vector % SLOT_VECTORS - 1;
    if (block * SHIPS_PER_BLOCK < ship_count && seat < SHIPS_PER_BLOCK) {
      blocks[vector] = ship_in(block, seat);
    }
  }
  storageBarrier();
}

// Packs fourteen ships behind their check, encodes the block and sends it through the channel.
@compute @workgroup_size(WORKGROUP)
fn send(thread: Thread) {
  let block = thread_index(thread);
  seat_ships(block - thread.lane, thread.lane);
  prepare_division(thread.lane);
  if (block == 0) {
    summary = vec4u();
  }
  if (block * SHIPS_PER_BLOCK >= ship_count) {
    return;
  }
  var check = first_check(block);
  for (var seat = 0u; seat < SHIPS_PER_BLOCK; seat++) {
    check = stir(check, ship_in(block, seat));
  }
  header = header_of(check);
  blocks[block * SLOT_VECTORS] = header;
  blocks[block * SLOT_VECTORS + DATA_VECTORS] = parity_of(block)[0];
  status[block] = 0;
  cross_channel(block, frame);
}
