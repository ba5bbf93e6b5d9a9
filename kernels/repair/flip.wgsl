// Adds `error` to one coefficient. In GF(256) that both makes an error and undoes it.
fn flip(block: u32, power: u32, error: u32) {
  let offset = offset_of(power);
  blocks[block * SLOT_VECTORS + offset / 16][offset / 4 % 4] ^= error << (8 * (offset % 4));
}
