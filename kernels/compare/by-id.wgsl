// The order of the ships in a cell is left to chance, so two right runs agree only once they are put back by id.
struct Sizes {
  ships: u32,
  cells: u32,
}

@group(0) @binding(0) var<uniform> sizes: Sizes;
@group(0) @binding(1) var<storage, read> starts: array<u32>;
@group(0) @binding(2) var<storage, read> sorted: array<vec4u>;
@group(0) @binding(3) var<storage, read> moved: array<vec4u>;
@group(0) @binding(4) var<storage, read> blocks: array<vec4u>;
// A record, then the cell whose range holds it.
@group(0) @binding(5) var<storage, read_write> sorted_by_id: array<array<u32, FILED_WORDS>>;
@group(0) @binding(6) var<storage, read_write> moved_by_id: array<vec4u>;
@group(0) @binding(7) var<storage, read_write> received_by_id: array<vec4u>;

// A search ends however wrong the table is, which a walk along each cell's range would not.
fn cell_holding(index: u32) -> u32 {
  var low = 0u;
  var high = sizes.cells;
  while (high - low > 1) {
    let middle = (low + high) / 2;
    let before = starts[middle] <= index;
    low = select(low, middle, before);
    high = select(middle, high, before);
  }
  return low;
}

fn is_ship(record: vec4u) -> bool {
  return record.x != ABSENT && field(record, SHIP_ID) < sizes.ships;
}

@compute @workgroup_size(WORKGROUP)
fn by_id(thread: Thread) {
  let index = thread_index(thread);
  if (index >= sizes.ships) {
    return;
  }
  received_by_id[index] = blocks[index / SHIPS_PER_BLOCK * BLOCK_VECTORS + FIRST_SHIP_VECTOR + index % SHIPS_PER_BLOCK];
  if (index >= starts[sizes.cells]) {
    return;
  }
  let ship = sorted[index];
  if (is_ship(ship)) {
    sorted_by_id[field(ship, SHIP_ID)] = array(ship.x, ship.y, ship.z, ship.w, cell_holding(index));
  }
  let next = moved[index];
  if (is_ship(next)) {
    moved_by_id[field(next, SHIP_ID)] = next;
  }
}
