// For passes that find a block's data in its slot.
fn data_vector(block: u32, part: u32) -> vec4u {
  return blocks[block * SLOT_VECTORS + part];
}
