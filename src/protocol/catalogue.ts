import { z } from 'zod';
import { call } from './rpc.ts';
import type { Scenario } from './setup.ts';

export interface AdapterInfo {
  name: string;
  software: boolean;
  /** The largest fleet that fits. */
  maxShips: number;
}

export interface FaultInfo {
  id: string;
  stage: string;
  title: string;
  lesson: {
    report: string;
    symptom: string;
    cause: string;
    certainty: 'established' | 'inferred' | 'model' | 'hypothesis';
    evidence: string;
    fix: string;
    howToSpot: string;
  };
  watchFor: string;
  trigger: { scenario: Scenario; frames: number };
  /** The files that it swaps, as they run. */
  diffs: { file: string; corrected: string; buggy: string }[];
}

/** What never changes while the engine runs. */
export interface Catalogue {
  adapter: AdapterInfo;
  /** In the order in which they run. The `battle` stage has no fault. */
  stages: string[];
  faults: FaultInfo[];
  hullClasses: { name: string; hull: number; shield: number }[];
  /** The battle that suits this adapter. */
  defaultScenario: Scenario;
}

export const catalogueCalls = { catalogue: call<Catalogue>()(z.void()) };
