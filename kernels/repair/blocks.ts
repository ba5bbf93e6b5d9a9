/** A Reed-Solomon code over bytes: `block` of them together, of which the last `parity` protect the rest. */
export interface Code {
  block: number;
  parity: number;
}

export const RS_255_239: Code = { block: 255, parity: 16 };

/** A block's status is the number of bytes repaired, or this. */
export const BLOCK_LOST = 255;

export const SHIPS_PER_BLOCK = 14;

export const blocksFor = (ships: number) => Math.ceil(ships / SHIPS_PER_BLOCK);

export const VECTOR_BYTES = 16;

/**
 * On the GPU a block sits in a slot of whole vec4u, with its parity starting on a vector. Zeros pad it at both
 * ends, and leading zeros change no remainder, so a shortened block needs no code of its own.
 */
export function slotOf({ block, parity }: Code) {
  const dataVectors = Math.ceil((block - parity) / VECTOR_BYTES);
  const parityVectors = Math.ceil(parity / VECTOR_BYTES);
  return {
    dataVectors,
    parityVectors,
    bytes: (dataVectors + parityVectors) * VECTOR_BYTES,
    /** The offset just past the block's last byte. */
    end: dataVectors * VECTOR_BYTES + parity,
  };
}
