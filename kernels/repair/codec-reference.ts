import { BLOCK_LOST } from './blocks.ts';
import { EXP, generatorMultiples, LOG, multiply, ORDER, polynomialWithRoots } from './field.ts';

const divide = (a: number, b: number) => multiply(a, EXP[ORDER - LOG[b]]);

/** Highest power first. */
function evaluate(polynomial: ArrayLike<number>, x: number): number {
  let value = 0;
  for (let index = 0; index < polynomial.length; index++) value = multiply(value, x) ^ polynomial[index];
  return value;
}

/** A function that fills in the last `parity` bytes of a block. */
export function blockEncoder(parity: number): (block: Uint8Array) => void {
  const words = Math.ceil(parity / 4);
  const rows = new Int32Array(generatorMultiples(parity, 4 * words).buffer);
  const remainder = new Int32Array(words + 1);
  const remainderBytes = new Uint8Array(remainder.buffer, 0, parity);
  return (block) => {
    remainder.fill(0);
    for (let index = 0; index < block.length - parity; index++) {
      const row = ((remainder[0] ^ block[index]) & 0xff) * words;
      for (let word = 0; word < words; word++) {
        remainder[word] = ((remainder[word] >>> 8) | (remainder[word + 1] << 24)) ^ rows[row + word];
      }
    }
    block.set(remainderBytes, block.length - parity);
  };
}

/** Repairs a block in place, given the offsets of any erasures. Returns the bytes changed, or BLOCK_LOST. */
export function repairBlock(block: Uint8Array, parity: number, erasures: readonly number[] = []): number {
  if (erasures.length > parity) return BLOCK_LOST;
  const syndromes = Array.from({ length: parity }, (_, root) => evaluate(block, EXP[root]));
  if (!syndromes.some(Boolean)) return 0;

  // Read lowest power first, this is the product of (1 + place x).
  const placeOf = (offset: number) => EXP[block.length - 1 - offset];
  let locator = polynomialWithRoots(erasures.map(placeOf));
  let earlier = locator;
  let errors = erasures.length;
  const convolved = (power: number) =>
    locator.reduce((sum, term, index) => sum ^ multiply(term, syndromes[power - index] ?? 0), 0);
  for (let step = erasures.length; step < parity; step++) {
    earlier = [0, ...earlier];
    const miss = convolved(step);
    if (!miss) continue;
    const next = Array.from(
      { length: Math.max(locator.length, earlier.length) },
      (_, index) => (locator[index] ?? 0) ^ multiply(miss, earlier[index] ?? 0),
    );
    if (2 * errors <= step + erasures.length) {
      errors = step + 1 + erasures.length - errors;
      earlier = locator.map((term) => divide(term, miss));
    }
    locator = next;
  }
  if (2 * errors > parity + erasures.length) return BLOCK_LOST;

  const offsets = [];
  for (let offset = 0; offset < block.length; offset++) {
    if (!evaluate(locator, placeOf(offset))) offsets.push(offset);
  }
  if (offsets.length !== errors) return BLOCK_LOST;

  const evaluator = offsets.map((_, power) => convolved(power)).reverse();
  const oddTerms = locator.map((term, power) => (power % 2 ? term : 0)).reverse();
  let changed = 0;
  for (const offset of offsets) {
    const root = divide(1, placeOf(offset));
    const error = divide(evaluate(evaluator, root), evaluate(oddTerms, root));
    block[offset] ^= error;
    if (error) changed++;
  }
  return changed;
}
