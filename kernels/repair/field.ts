/** GF(256) as QR codes and ZXing define it: x^8 + x^4 + x^3 + x^2 + 1, with α = 2. */
const POLYNOMIAL = 0x11d;

/** The powers of α repeat after this many. */
export const ORDER = 255;

/** Two periods long, so that a sum of two logarithms needs no reduction. */
export const EXP = new Uint8Array(2 * ORDER);
export const LOG = new Uint8Array(256);
for (let power = 0, value = 1; power < ORDER; power++) {
  EXP[power] = EXP[power + ORDER] = value;
  LOG[value] = power;
  value = (value << 1) ^ (value & 0x80 ? POLYNOMIAL : 0);
}

export const multiply = (a: number, b: number) => (a && b ? EXP[LOG[a] + LOG[b]] : 0);

/** The product of (x + root) over the roots, highest power first. */
export function polynomialWithRoots(roots: Iterable<number>): number[] {
  let product = [1];
  for (const root of roots) {
    product = [...product, 0].map((term, index) => term ^ multiply(product[index - 1] ?? 0, root));
  }
  return product;
}

/** Row b is b times the generator, without its leading term: what long division subtracts for a leading b. */
export function generatorMultiples(parity: number, rowBytes: number): Uint8Array {
  const generator = polynomialWithRoots(EXP.subarray(0, parity)).slice(1);
  const rows = new Uint8Array(256 * rowBytes);
  for (let byte = 0; byte < 256; byte++) {
    generator.forEach((term, index) => (rows[byte * rowBytes + index] = multiply(byte, term)));
  }
  return rows;
}
