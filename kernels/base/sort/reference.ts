/** Where each pair comes from after a stable sort by the low `bits` bits. */
export function sortedOrder(keys: Uint32Array, bits: number): Uint32Array {
  const low = keys.map((key) => key % 2 ** bits);
  return keys.map((_, index) => index).sort((a, b) => low[a] - low[b] || a - b);
}
