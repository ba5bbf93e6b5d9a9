import type { BattleFacts } from '../../../../kernels/base/fault.ts';
import { faultById } from '../../../../kernels/faults.ts';
import { shapeOf } from '../../../../kernels/grid/layout.ts';
import { blocksFor } from '../../../../kernels/repair/blocks.ts';
import { layoutOf, shotPoolOf } from '../../../../kernels/simulation/scenario.ts';
import type { Run } from './run.ts';

/** For each fault that is on but has no effect at this frame, why. */
export function dormantFaults(
  { setup: { scenario, faults, edits }, history }: Run,
  frame: number,
): Record<string, string> {
  const { cells, first_cell } = shapeOf(layoutOf(scenario));
  const facts: BattleFacts = {
    ...history.soFar(frame),
    ships: scenario.ships,
    noise: scenario.noise,
    shots: history.at(frame).shots,
    shotPool: shotPoolOf(scenario),
    blocks: blocksFor(scenario.ships),
    highestCell: cells - first_cell - 1,
  };
  return Object.fromEntries(
    faults.map(faultById).flatMap(({ id, replacements, dormant }) => {
      const edited = Object.keys(replacements).find((file) => Object.hasOwn(edits, file));
      const reason = edited ? `your edit of ${edited} runs in its place` : dormant(facts);
      return reason ? [[id, reason]] : [];
    }),
  );
}
