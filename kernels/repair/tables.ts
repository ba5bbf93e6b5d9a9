import { VECTOR_BYTES } from './blocks.ts';
import { EXP, generatorMultiples, LOG, ORDER } from './field.ts';

/** Stands for the logarithm of zero. Any sum that holds it falls past the powers, where the table is zero. */
export const LOG_ZERO = 2 * ORDER;

/** Logarithms, then powers: the `Field` of field.wgsl. */
export function fieldTables(): Uint32Array {
  const tables = new Uint32Array(LOG.length + LOG_ZERO + 1);
  tables.set(LOG);
  tables[0] = LOG_ZERO;
  tables.set(EXP, LOG.length);
  return tables;
}

/** Row (degree, k) is the term α^k x^degree at x = α^0 to α^15. The last row of each degree is zero. */
export function termRuns(highestDegree: number): Uint8Array {
  const runs = new Uint8Array((highestDegree + 1) * 256 * VECTOR_BYTES);
  for (let degree = 0; degree <= highestDegree; degree++) {
    for (let k = 0; k < ORDER; k++) {
      const row = (degree * 256 + k) * VECTOR_BYTES;
      for (let step = 0; step < VECTOR_BYTES; step++) runs[row + step] = EXP[(k + degree * step) % ORDER];
    }
  }
  return runs;
}

/** Digits of five bits in a word. */
export const DIGITS = 7;

/** For each digit of a word and each of its 32 values, what four steps of long division leave of it alone. */
export function digitShares(parity: number): Uint8Array {
  const rows = generatorMultiples(parity, VECTOR_BYTES);
  const shares = new Uint8Array(32 * DIGITS * VECTOR_BYTES);
  for (let index = 0; index < 32 * DIGITS; index++) {
    const dividend = new Uint8Array(4 + VECTOR_BYTES);
    new DataView(dividend.buffer).setUint32(0, (index % 32) << (5 * (index >> 5)), true);
    for (let step = 0; step < 4; step++) {
      for (let at = 0; at < parity; at++) dividend[step + 1 + at] ^= rows[dividend[step] * VECTOR_BYTES + at];
    }
    shares.set(dividend.subarray(4), index * VECTOR_BYTES);
  }
  return shares;
}

/**
 * Entry k is the chance, in 2^32, that k + 1 bytes in a row pass unharmed, when each is hit with the chance
 * noise / 255. It is built by multiplying alone, which every machine rounds alike.
 */
export function survivalOdds(noise: number): Uint32Array {
  const odds = new Uint32Array(256);
  for (let run = 0, chance = 2 ** 32 - 1; run < ORDER; run++) odds[run] = chance *= 1 - noise / ORDER;
  return odds;
}
