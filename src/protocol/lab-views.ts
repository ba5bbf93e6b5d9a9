export const REPORTED_BINS = 256;
export const SHOWN_BINS = 1024;

export interface HistogramView {
  edges: Float64Array;
  counts: Uint32Array;
  /** The bins that differ from the reference. */
  wrong: Uint32Array;
  /** How many keys were stored. There is room for one a bin. */
  keys: number;
  /** The words of the table around the end of the keys, from word `first`. */
  memory: { first: number; afterCounts: Uint32Array; afterKeys: Uint32Array };
}

export const MOST_TYPED = 8;

export interface Conversions {
  values: Float64Array;
  /** Of each value as an f32. */
  bits: Uint32Array;
  /** By fault, and for `corrected`. `wrong` lists the values whose output differs from the reference. */
  results: Record<string, { output: Uint32Array; wrong: Uint32Array }>;
}

export interface ConvertShared {
  /** Consecutive floats around 2^32. */
  line: Conversions;
  /** Typed values come first. */
  table: Conversions;
  typed: string[];
}
