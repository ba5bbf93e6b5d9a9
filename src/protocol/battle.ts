import { z } from 'zod';
import { viewSchema, type Layer } from './picture.ts';
import { call } from './rpc.ts';
import { frameSchema, setupSchema, type Setup } from './setup.ts';

export interface FrameStats {
  frame: number;
  /** Living ships by team. */
  alive: [number, number, number];
  shots: number;
  /** Shots that a full pool refused in this frame. */
  refused: number;
  /** Telemetry blocks in this frame. */
  repaired: number;
  lost: number;
  hash: string;
}

/** A ship as its telemetry was received. */
export interface ShipState {
  id: number;
  team: number;
  hullClass: number;
  /** In cells. */
  x: number;
  y: number;
  /** In degrees. */
  heading: number;
  /** In cells a frame. */
  speed: number;
  /** Zero once it is dead. */
  hull: number;
  shield: number;
  lostSignal: boolean;
}

export interface Histogram {
  name: string;
  low: number;
  high: number;
  counts: number[];
}

export interface BattleState {
  setup: Setup;
  map: { columns: number; rows: number };
  frame: number;
  /** The last frame that this scenario has reached. */
  furthest: number;
  playing: boolean;
  /** Frames of battle in each sixtieth of a second, where the adapter keeps up. */
  speed: number;
  /** Whether the corrected kernels run beside this battle. */
  comparing: boolean;
  /** Set once at most one team is left. Play pauses there, and may be resumed. */
  outcome: { frame: number; winner: number | null } | null;
  /** A replay that is under way. The state above stays as it was until it ends. */
  replay: { target: number; done: number } | null;
  /** GPU time of each stage in a recent frame; for spawn, in frame 0. Empty without device timestamps. */
  stageMicroseconds: Record<string, number>;
  /** For each fault that is on but not triggered, why. */
  dormant: Record<string, string>;
}

export interface Picture {
  stats: FrameStats;
  histograms: Histogram[];
  layer: Layer;
  selected: ShipState | null;
}

export interface BattleEvents {
  /** Comes first, then after every change. The next is sent only once this one is answered. */
  battleState(state: BattleState): void;
  /** Answer once it is drawn. Frames that pass meanwhile are skipped. */
  picture(picture: Picture): void;
}

export const battleCalls = {
  play: call()(z.void()),
  pause: call()(z.void()),
  setSpeed: call()(
    z
      .number()
      .min(1 / 16)
      .max(64),
  ),
  /** These pause, and resolve on arrival or when a later request takes over. */
  seek: call()(frameSchema),
  step: call()(z.int().min(-1000).max(1000)),
  /** Changes the battle or its kernels and replays to `frame`, by default the current one. */
  configure: call()(z.strictObject({ setup: setupSchema.partial(), frame: frameSchema.optional() })),
  /** Drops the replay under way, and the change that started it. */
  cancelReplay: call()(z.void()),
  /** Starts this page's pictures, or with null stops them. */
  look: call()(viewSchema.nullable()),
  /** One picture of the current frame, for an export. */
  snapshot: call<Picture>()(viewSchema),
  /** At most `points` evenly spaced frames of those played so far. */
  history: call<FrameStats[]>()(z.strictObject({ points: z.int().min(2).max(4096) })),
  /** Each gives an address to download from, once. `exportProgress` follows the download. */
  exportShips: call<string>()(z.strictObject({ first: frameSchema, last: frameSchema })),
  exportStats: call<string>()(z.void()),
  cancelExport: call()(z.void()),
};

export interface ExportEvents {
  /** From 0 to 1, then null once the export has ended. */
  exportProgress(done: number | null): void;
}
