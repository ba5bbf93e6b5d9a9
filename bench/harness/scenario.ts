import { mapOf, type Scenario } from '../../kernels/simulation/scenario.ts';
import { scenarioSchema } from '../../src/protocol/setup.ts';
import { freshWords } from './data.ts';

/** A melee with a fresh seed, and its map spelled out. */
export function freshMelee(ships: number) {
  const scenario: Scenario = scenarioSchema.parse({ preset: 'melee', ships, seed: freshWords(1)[0] });
  return { ...scenario, map: mapOf(scenario) };
}
