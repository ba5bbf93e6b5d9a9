export type Words = [number, number, number, number];

/** Keeps the streams of one seed apart. Channel draws count upwards from theirs, so it stays last. */
export const PURPOSES = { PURPOSE_SPAWN: 0, PURPOSE_FIRE: 1, PURPOSE_TEST: 2, PURPOSE_CHANNEL: 3 };

const ROTATIONS = [10, 26, 11, 21, 13, 27, 23, 5, 6, 20, 17, 11, 25, 10, 18, 20];
const rotateLeft = (word: number, bits: number) => (word << bits) | (word >>> (32 - bits));

/** Threefry4x32-20, the reference for random.wgsl. */
export function threefry(counter: Words, key: Words): Words {
  const schedule = [...key, 0x1bd11bda ^ key[0] ^ key[1] ^ key[2] ^ key[3]];
  const x = counter.map((word, index) => (word + key[index]) | 0);
  for (let round = 0; round < 20; round++) {
    const partner = round % 2 ? 3 : 1;
    const other = 4 - partner;
    x[0] = (x[0] + x[partner]) | 0;
    x[partner] = rotateLeft(x[partner], ROTATIONS[(round % 8) * 2]) ^ x[0];
    x[2] = (x[2] + x[other]) | 0;
    x[other] = rotateLeft(x[other], ROTATIONS[(round % 8) * 2 + 1]) ^ x[2];
    if (round % 4 === 3) {
      const injection = (round + 1) / 4;
      for (let index = 0; index < 4; index++) x[index] = (x[index] + schedule[(injection + index) % 5]) | 0;
      x[3] = (x[3] + injection) | 0;
    }
  }
  return [x[0] >>> 0, x[1] >>> 0, x[2] >>> 0, x[3] >>> 0];
}

export const randomWords = (seed: number, item: number, frame: number, purpose: number): Words =>
  threefry([item, frame, purpose, 0], [seed, 0, 0, 0]);

/** Only the top 24 bits count: a whole word over 2^32 can round to 1.0 in f32. */
export const randomBelow = (word: number, span: number) => Math.floor(((word >>> 8) * span) / 2 ** 24);

/** The finaliser of MurmurHash3: every input bit reaches every output bit. */
export function scramble(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return (word ^ (word >>> 16)) >>> 0;
}

/** A quick seeded stream of words for making inputs on the CPU. */
export function wordStream(seed: number): () => number {
  let counter = scramble(seed + 1);
  return () => scramble((counter = (counter + 0x9e3779b9) | 0));
}
