import type { Simulation } from '../../../../kernels/simulation/simulation.ts';
import type { ComparePicture } from '../../../protocol/compare.ts';
import type { PictureMaker } from '../battle/easel.ts';
import { Painter } from '../battle/painter.ts';
import { Lockstep } from './lockstep.ts';

/** Paints a battle and its corrected twin. Undefined when it has none. */
export async function createPairPainter(
  simulation: Simulation,
): Promise<PictureMaker<ComparePicture> | undefined> {
  const lockstep = Lockstep.of(simulation);
  if (!lockstep) return undefined;
  const ours = await Painter.create(simulation, lockstep.corrected);
  const theirs = await Painter.create(lockstep.corrected, simulation).catch((error) => {
    ours.destroy();
    throw error;
  });

  return {
    simulation,
    async picture(view) {
      if (!lockstep.alive) return undefined;
      const known = { stages: lockstep.stagesAt(simulation.frame), comparedTo: lockstep.furthest };
      const [chosen, corrected, wrong, first] = await Promise.all([
        ours.picture(view),
        theirs.picture(view),
        lockstep.wrongNow(),
        lockstep.firstDifference(),
      ]);
      return { ...known, chosen, corrected, selected: chosen.selected, wrong, first };
    },
    destroy: () => [ours, theirs].forEach((painter) => painter.destroy()),
  };
}
