/** What one frame came to. */
export interface FrameReport {
  frame: number;
  alive: [number, number, number];
  shots: number;
  refused: number;
  /** Critical shots fired in this frame. */
  criticals: number;
  repaired: number;
  lost: number;
  hash: string;
}

/** Keep the parts of the state hash apart. A histogram row adds its index to its salt. */
export const SALTS = { SALT_SHIP: 1, SALT_SHOT: 2, SALT_TELEMETRY: 3, SALT_HISTOGRAM: 4 };

/** Frames that the GPU can log before the host has to read them. */
export const LOG_FRAMES = 256;

/** The size of `FrameRow` in census.wgsl. */
export const ROW_WORDS = 12;

export const hashText = (words: Iterable<number>) =>
  [...words].map((word) => word.toString(16).padStart(8, '0')).join('');

export function readRow(rows: Uint32Array, index: number, frame: number): FrameReport {
  const [first, second, third, shots, high, low, refused, criticals, repaired, lost] = rows.subarray(
    index * ROW_WORDS,
  );
  return {
    frame,
    alive: [first, second, third],
    shots,
    refused,
    criticals,
    repaired,
    lost,
    hash: hashText([high, low]),
  };
}
