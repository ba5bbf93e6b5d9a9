/** The reference for to-u32.wgsl. The value is rounded to f32 first, as it is on its way to the GPU. */
export function saturate(value: number): number {
  const float = Math.fround(value);
  return float > 0 ? Math.min(Math.trunc(float), 2 ** 32 - 1) : 0;
}
