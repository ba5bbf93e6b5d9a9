import type { Scenario } from './scenario.ts';

export const scenarioOf = (changes: Partial<Scenario> = {}): Scenario => ({
  preset: 'fronts',
  ships: 4096,
  seed: 1,
  teams: 3,
  map: null,
  border: 1,
  noise: 0.125,
  criticals: 8,
  shotPool: null,
  ...changes,
});
