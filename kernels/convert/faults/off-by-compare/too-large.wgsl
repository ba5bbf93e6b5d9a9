// Whether a finite float is past the largest u32.
fn too_large(value: f32) -> bool {
  return value > 4294967295.0f;
}
