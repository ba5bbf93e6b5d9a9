import { faultById } from '../../../kernels/faults.ts';
import { scenarioSchema, type Scenario, type Setup } from '../../protocol/setup.ts';
import { readSession } from '../engine/session/file.ts';
import type { BattleOptions } from './options.ts';

const USUAL_FRAMES = 300;

/** The battle that a command names: its options, over the session if there is one, else over `usual`. */
export async function battleSetup(
  sessionPath: string | undefined,
  { preset, ships, seed, frames, fault = [] }: BattleOptions,
  usual: { scenario: Partial<Scenario>; frames: number } = { scenario: {}, frames: USUAL_FRAMES },
): Promise<{ setup: Setup; frames: number }> {
  fault.forEach(faultById);
  const session = sessionPath === undefined ? undefined : await readSession(sessionPath);
  const given = Object.entries({ preset, ships, seed }).filter(([, value]) => value !== undefined);
  const scenario = scenarioSchema.parse({ ...(session ?? usual).scenario, ...Object.fromEntries(given) });
  const faults = [...new Set([...(session?.faults ?? []), ...fault])];
  return {
    setup: { scenario, faults, edits: session?.edits ?? {} },
    frames: frames ?? session?.frame ?? usual.frames,
  };
}
