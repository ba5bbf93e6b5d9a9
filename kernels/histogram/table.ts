/** A histogram's table holds its keys, then its counts, then spare words up to a multiple of 16 bytes. */
export const tableWords = (bins: number) => 4 * Math.ceil((2 * bins + 1) / 4);

export function countsIn(table: Uint32Array, bins: number, histogram = 0): Uint32Array {
  const first = histogram * tableWords(bins) + bins;
  return table.subarray(first, first + bins);
}
