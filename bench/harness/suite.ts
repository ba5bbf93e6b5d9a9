import type { Gpu } from '../../kernels/base/device.ts';
import type { Workspace } from '../../kernels/base/workspace.ts';
import type { Peers } from './peers.ts';

export interface Bench {
  gpu: Gpu;
  /** Freed after this size. */
  space: Workspace;
  size: number;
  peers: Peers;
  /** Whether to time each pass as well as the whole. */
  profile: boolean;
}

/** One checked measurement. */
export interface Figure {
  work: string;
  /** A peer's name; Misfire when left out. A peer is compared with Misfire's earlier figure for the same work. */
  by?: string;
  micros: number;
  /** The fewest bytes that the work must read and write, for a rate. */
  bytes?: number;
  note?: string;
  /** The time of each pass. */
  passes?: { label: string; micros: number }[];
}

export interface Row extends Figure {
  suite: string;
  size: number;
  by: string;
}

/** The default export of each file in bench/suites. A suite throws when a result is wrong. */
export interface Suite {
  /** In place of the usual sizes, on a real GPU and on the software adapter. */
  sizes?: number[];
  softwareSizes?: number[];
  run(bench: Bench): AsyncIterable<Figure>;
}
