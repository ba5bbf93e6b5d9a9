import { openGpu } from '../../../kernels/base/device.ts';
import { faultById } from '../../../kernels/faults.ts';
import { verdictOf } from '../../protocol/labs.ts';
import { diagnose } from '../engine/compare/diagnose.ts';
import { battleSetup } from './battle-setup.ts';
import { EXIT } from './exit.ts';
import { guardAgainstHangs } from './hang-guard.ts';
import type { BattleOptions } from './options.ts';
import { progressBar, report } from './output.ts';

export async function runDiagnosis(sessionPath: string | undefined, options: BattleOptions): Promise<void> {
  const { fault, json, ...battle } = options;
  const usual = fault && !Object.keys(battle).length ? faultById(fault[0]).trigger : undefined;
  const { setup, frames } = await battleSetup(sessionPath, options, usual);
  const gpu = await openGpu();
  void guardAgainstHangs(gpu, setup);
  const showProgress = progressBar('Comparing');
  const { finding, dormant } = await diagnose(gpu, setup, frames, { onProgress: showProgress });
  showProgress(1);

  const { scenario, faults } = setup;
  const edits = Object.keys(setup.edits);
  const chosen = [...faults, ...edits].join(', ') || 'The corrected kernels';
  const lines = [
    `${chosen} against the corrected kernels: ${scenario.preset}, ${scenario.ships} ships, seed ${scenario.seed}, on ${gpu.name}.`,
    ...(finding
      ? [
          `The first difference is in frame ${finding.frame}, in the ${finding.stage} stage${finding.element ? `, at ${finding.element}` : ''}.`,
          verdictOf(finding),
        ]
      : [`No difference in frames 0 to ${frames}.`]),
    ...Object.entries(dormant).map(
      ([id, why]) => `${id} is dormant: ${why}. To trigger it: misfire diagnose --fault ${id}`,
    ),
  ];
  const result = { ok: !finding, finding, dormant, frames, adapter: gpu.name, scenario, faults, edits };
  report(json, result, lines.join('\n'));
  process.exitCode = finding ? EXIT.wrongResult : EXIT.right;
}
