import { workgroupsFor, type Pass } from '../base/dispatch.ts';
import { PURPOSES } from '../base/random.ts';
import type { Workspace } from '../base/workspace.ts';
import { HULLS } from '../battle/hulls.ts';
import { FIELDS } from '../battle/records.ts';
import type { Scenario } from '../simulation/scenario.ts';
import { regionsOf } from './regions.ts';

/** Fills `roster` with the scenario's ships, in id order. */
export async function createSpawn(
  space: Workspace,
  { scenario, roster }: { scenario: Scenario; roster: GPUBuffer },
): Promise<{ passes: Pass[] }> {
  const { ships, seed, teams } = scenario;
  const regions = regionsOf(scenario);
  const ranges = (['x', 'y', 'heading'] as const).flatMap((name) => [
    [`${name}_low`, regions.map((region) => region[name].low)],
    [`${name}_span`, regions.map((region) => region[name].span)],
  ]);
  const spawn = await space.pass({
    label: 'spawn',
    files: ['spawn/spawn.wgsl', 'spawn/draw.wgsl', 'base/random.wgsl', 'battle/records.wgsl'],
    entry: 'spawn',
    constants: { ...FIELDS, ...HULLS, ...PURPOSES },
    bind: { roster, fleets: { ships, seed, teams, ...Object.fromEntries(ranges) } },
    workgroups: workgroupsFor(ships),
  });
  return { passes: [spawn] };
}
