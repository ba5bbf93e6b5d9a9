import { InputError } from '../../../../kernels/base/errors.ts';
import { STAGES } from '../../../../kernels/base/fault.ts';
import { Workspace } from '../../../../kernels/base/workspace.ts';
import { compareCalls, type CompareEvents } from '../../../protocol/compare.ts';
import { Easel } from '../battle/easel.ts';
import { nextDifference, readPage, tableCsv } from '../checker/table.ts';
import { defineService } from '../service.ts';
import { WIRING } from './buffers.ts';
import { Inspection } from './inspector.ts';
import { Lockstep } from './lockstep.ts';
import { createPairPainter } from './pair-painter.ts';
import { goToFirstDifference, sampleCounts } from './search.ts';

/** The pages that compare, by their closing signals. The twin lives as long as there is one. */
const comparing = new Set<AbortSignal>();

export default defineService<typeof compareCalls, CompareEvents>(
  compareCalls,
  ({ gpu, player, transfers }, { page, closed }) => {
    const easel = new Easel(player, createPairPainter, page.comparePicture, closed);
    /** Holds the copy behind an export's address until the download takes it over. */
    let offered: Workspace | undefined;

    async function stopComparing() {
      offered?.destroy();
      offered = undefined;
      if (comparing.delete(closed) && !comparing.size) await player.dismissEscort();
    }
    closed.addEventListener('abort', stopComparing);

    const hold = <T>(work: (lockstep: Lockstep) => T | Promise<T>) =>
      player.hold(async ({ simulation }) => {
        const lockstep = Lockstep.of(simulation);
        if (!lockstep) throw new InputError('The corrected kernels are not running beside this battle.');
        return work(lockstep);
      });
    const inspect = <T>(buffer: string, work: (inspection: Inspection) => T | Promise<T>) =>
      hold(async (lockstep) => work(await Inspection.of(lockstep, buffer)));

    return {
      startComparing() {
        if (closed.aborted) return;
        comparing.add(closed);
        if (!player.state.comparing || comparing.size === 1) return player.escortWith(Lockstep.join);
      },
      stopComparing,
      lookAtBoth: (view) => easel.look(view),
      async findFirstDifference({ until }) {
        player.pause();
        return (await goToFirstDifference(player, await hold((lockstep) => lockstep), until)) ?? null;
      },
      async differenceCounts({ points }) {
        const lockstep = Lockstep.of(player.run.simulation);
        return lockstep ? sampleCounts(await lockstep.timeline(), points) : [];
      },
      stageWiring: () => STAGES.map((stage) => ({ stage, ...WIRING[stage] })),
      inspectBuffer: (buffer) => inspect(buffer, (inspection) => inspection.describe()),
      bufferPage: ({ buffer, first, count }) =>
        inspect(buffer, ({ table }) => readPage(gpu, table, first, count)),
      nextBufferDifference: ({ buffer, from }) =>
        inspect(buffer, ({ table }) => nextDifference(gpu, table, from)),
      locateRow: ({ buffer, row }) => inspect(buffer, (inspection) => inspection.locate(row)),
      exportBuffer: (buffer) =>
        inspect(buffer, async (inspection) => {
          offered?.destroy();
          const space = (offered = new Workspace(gpu));
          const table = await inspection.copyInto(space);
          return transfers.offer(
            `misfire-${buffer}-frame-${player.run.frame}.csv`,
            'text/csv',
            async function* () {
              if (offered !== space) throw new InputError('This export is no longer held. Export again.');
              offered = undefined;
              try {
                yield* tableCsv(gpu, table);
              } finally {
                space.destroy();
              }
            },
          );
        }),
    };
  },
);
