// A value's bin, from how many whole bin widths it lies above the low end of the range.
fn bin_of(widths: u32, bin_count: u32) -> u32 {
  // The maximum lies a full `bin_count` widths up. The last bin includes its upper edge.
  return min(widths, bin_count - 1);
}
