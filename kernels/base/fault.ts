import type { Scenario } from '../simulation/scenario.ts';

export const STAGES = ['spawn', 'grid', 'convert', 'battle', 'histogram', 'repair'] as const;
export type Stage = (typeof STAGES)[number];

export interface Lesson {
  /** Where the bug was reported, in a few words. */
  report: string;
  symptom: string;
  cause: string;
  certainty: 'established' | 'inferred' | 'model' | 'hypothesis';
  /** Why it is that sure, and no surer. */
  evidence: string;
  fix: string;
  howToSpot: string;
}

/** What a fault may look at to say whether it has bitten yet. */
export interface BattleFacts {
  ships: number;
  /** The number of the last grid cell that a ship can reach. */
  highestCell: number;
  shotPool: number;
  /** Live shots in this frame, and the most in any frame up to it. */
  shots: number;
  peakShots: number;
  /** Whether a critical shot has been fired by this frame. */
  anyCritical: boolean;
  blocks: number;
  /** The mean number of damaged bytes a block. */
  noise: number;
}

/** The default export of `<stage>/faults/<id>/fault.ts`. Each .wgsl file beside it replaces its namesake in the stage. */
export interface Fault {
  title: string;
  lesson: Lesson;
  /** What to look for in the battle once the scenario runs. */
  watchFor: string;
  /** Makes the fault plain within `frames` frames, and is small enough for the software adapter. */
  trigger: { scenario: Partial<Scenario>; frames: number };
  /** Why the fault does nothing in this battle, such as "293 of 8,192 blocks"; undefined when it is active. */
  dormant(facts: BattleFacts): string | undefined;
}
