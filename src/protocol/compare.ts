import { z } from 'zod';
import type { Picture, ShipState } from './battle.ts';
import type { Finding } from './finding.ts';
import { viewSchema } from './picture.ts';
import { call } from './rpc.ts';
import { frameSchema } from './setup.ts';
import { pageShape, rowSchema, type TableInfo, type TablePage } from './table.ts';

/** The first value in a battle that differs from what the corrected kernels give. */
export interface Difference extends Finding {
  frame: number;
  /** What the element stands for, such as "ship 12". */
  element?: string;
}

/** One frame of both battles. In each layer, the ships that differ from the other's are flagged. */
export interface ComparePicture {
  chosen: Picture;
  corrected: Picture;
  /** The ship to follow: the chosen battle's. */
  selected: ShipState | null;
  /** The stages that ran in this frame, and the differing elements of each buffer that they wrote. */
  stages: string[];
  wrong: Record<string, number>;
  /** Every frame up to this one has been compared. */
  comparedTo: number;
  first?: Difference;
}

export interface StageWiring {
  stage: string;
  inputs: string[];
  outputs: string[];
}

export interface InspectedBuffer {
  /** It has no rows in a frame that does not use it. */
  table: TableInfo;
  about: string;
  /** Whether its rows stand for something on the map. */
  locatable: boolean;
}

export interface Place {
  frame: number;
  /** In cells. */
  x: number;
  y: number;
  ship?: number;
}

export interface DifferenceCount {
  frame: number;
  /** Ships as received, which are the ones ringed. */
  ships: number;
  /** In all the stages' outputs. */
  elements: number;
}

export interface CompareEvents {
  /** Answer once it is drawn. Frames that pass meanwhile are skipped. */
  comparePicture(picture: ComparePicture): void;
}

const buffer = z.string().max(64);

export const compareCalls = {
  /** Replays the battle beside the corrected kernels, which then follow it for as long as any page compares. */
  startComparing: call()(z.void()),
  stopComparing: call()(z.void()),
  /** Starts this page's pictures, or with null stops them. */
  lookAtBoth: call()(viewSchema.nullable()),
  /** Goes to the first difference, playing as far as `until` to find one. `cancelReplay` stops the search. */
  findFirstDifference: call<Difference | null>()(z.strictObject({ until: frameSchema })),
  /** The frames compared so far. Where there are more than `points`, the worst of each stretch stands for it. */
  differenceCounts: call<DifferenceCount[]>()(z.strictObject({ points: z.int().min(2).max(4096) })),
  stageWiring: call<StageWiring[]>()(z.void()),
  /** These read a buffer at the frame on show. */
  inspectBuffer: call<InspectedBuffer>()(buffer),
  bufferPage: call<TablePage>()(z.strictObject({ buffer, ...pageShape })),
  nextBufferDifference: call<number | null>()(z.strictObject({ buffer, from: rowSchema })),
  locateRow: call<Place | null>()(z.strictObject({ buffer, row: rowSchema })),
  /** Gives an address to download from, once. */
  exportBuffer: call<string>()(buffer),
};
