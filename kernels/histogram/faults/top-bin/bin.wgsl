// A value's bin, from how many whole bin widths it lies above the low end of the range.
fn bin_of(widths: u32, bin_count: u32) -> u32 {
  return widths;
}
