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

export interface TeamStatistics {
  ships: number;
  /** Of the draws for x and y. */
  correlation: number | null;
  /** An even spread passes `limit` once in a thousand times. */
  chiSquare: { value: number; limit: number; uniform: boolean } | null;
}

export interface SpawnView {
  aspect: number;
  teams: (TeamStatistics & {
    /** As shares of the map. */
    region: [left: number, top: number, width: number, height: number];
    /** For a sample of the ships, x and y as shares of the region. */
    draws: Float32Array;
  })[];
}

/** Places are pairs of x and y, in cells. */
export interface GridShared {
  columns: number;
  rows: number;
  radius: number;
  /** A sample of the points. */
  indices: Uint32Array;
  places: Float32Array;
  /** The first row of cells whose numbers need more bits than the report sorted on. */
  boundary: { cell: number; row: number } | null;
}

export const POINT = { right: 0, miscounted: 1, missing: 2 };

export interface GridView {
  /** A `POINT` for each of the shared points. */
  states: Uint8Array;
  /** Sorted positions that are not among the inputs. */
  strangers: Float32Array;
  /** How much of what was sorted lies within the live count. */
  liveShare: number;
  /** For a sample of the slots after each digit: the cell there, from 0 to 1, and whether it is a leftover. */
  orders: { label: string; cells: Float32Array; stale: Uint8Array }[];
}

export interface GridDetail {
  point: number;
  x: number;
  y: number;
  place: Float32Array;
  count: number;
  neighbours: Float32Array;
  /** The 3 × 3 cells around it. */
  cells: { cell: number; start: number; end: number }[];
}
