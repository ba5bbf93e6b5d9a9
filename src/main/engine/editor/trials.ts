import type { Gpu } from '../../../../kernels/base/device.ts';
import type { Sources } from '../../../../kernels/base/sources.ts';
import { withWorkspace } from '../../../../kernels/base/workspace.ts';
import { FAULTS, type CataloguedFault } from '../../../../kernels/faults.ts';
import { counted } from '../../../protocol/import.ts';
import type { Trial } from '../../../protocol/kernels.ts';
import { scenarioSchema, type Scenario } from '../../../protocol/setup.ts';
import type { Travel } from '../battle/run.ts';
import { diagnose } from '../compare/diagnose.ts';
import { checkRequest, loadLab } from '../labs/labs.ts';

/** A fleet that fills no workgroup or block exactly, with deaths, critical shots and lost blocks from the start. */
const ROUGH_BATTLE = scenarioSchema.parse({ preset: 'melee', ships: 1501, criticals: 300, noise: 6 });
const ROUGH_FRAMES = 60;
/** Ships times frames: about a second's work. */
const BUDGET = { software: 2 ** 17, hardware: 2 ** 29 };
const MOST_FRAMES = 300;

export interface PlannedTrial extends Pick<Trial, 'title' | 'detail' | 'scenario'> {
  run(edits: Sources, travel: Travel): Promise<Trial['finding']>;
}

const battleTrial = (gpu: Gpu, title: string, scenario: Scenario, frames: number): PlannedTrial => ({
  title,
  detail: `${scenario.preset}, ${counted(scenario.ships, 'ship')}, to frame ${frames}`,
  scenario,
  run: async (edits, travel) =>
    (await diagnose(gpu, { scenario, faults: [], edits }, frames, travel)).finding,
});

/** A lab has inputs that no battle makes, such as NaN. */
const labTrial = (gpu: Gpu, { id, stage }: CataloguedFault): PlannedTrial => ({
  title: `The lab of ${id}`,
  detail: "the report's own input, against the CPU reference",
  async run(edits) {
    const experiment = checkRequest(stage, await loadLab(stage), { fault: id, options: {} })();
    return (await withWorkspace(gpu, edits, experiment.run)).finding;
  },
});

/** A bug that is dormant in the user's battle must not pass, so each fault of this file brings its own inputs. */
export function planTrials(gpu: Gpu, file: string, scenario: Scenario): PlannedTrial[] {
  const faults = FAULTS.filter(({ replacements }) => Object.hasOwn(replacements, file));
  const budget = gpu.software ? BUDGET.software : BUDGET.hardware;
  return [
    ...faults.flatMap((fault) => [
      battleTrial(
        gpu,
        `The trigger of ${fault.id}`,
        scenarioSchema.parse(fault.trigger.scenario),
        fault.trigger.frames,
      ),
      labTrial(gpu, fault),
    ]),
    battleTrial(gpu, 'A rough melee', ROUGH_BATTLE, ROUGH_FRAMES),
    battleTrial(
      gpu,
      'Your battle',
      scenario,
      Math.min(MOST_FRAMES, Math.ceil(budget / (scenario.ships + 1))),
    ),
  ];
}
