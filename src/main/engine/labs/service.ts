import { InputError } from '../../../../kernels/base/errors.ts';
import { Workspace } from '../../../../kernels/base/workspace.ts';
import { labCalls, type LabUpload } from '../../../protocol/labs.ts';
import { LIMITS } from '../../../protocol/limits.ts';
import { nextDifference, readPage, tableCsv } from '../checker/table.ts';
import { readTable } from '../import/table.ts';
import { defineService } from '../service.ts';
import { runSideBySide, type SideBySide } from './compare.ts';
import { checkRequest, loadLab, wantedColumns } from './labs.ts';
import { tableOf, withTable } from './steps.ts';

export default defineService(labCalls, ({ gpu, transfers }) => {
  let upload: { lab: string; columns: Float64Array[] } | undefined;
  let last: (SideBySide & { fault: string; lab: string }) | undefined;

  // A slow request from a lab that the user has left must not replace a later one's result.
  let [runs, uploads] = [0, 0];

  function lastRun() {
    if (!last) throw new InputError('No lab has been run yet.');
    return last;
  }

  function snapshots({ step, buffer }: { step: number; buffer: number }) {
    const pair = lastRun().steps[step]?.buffers[buffer];
    if (!pair) throw new InputError('The last run has no such buffer.');
    return pair;
  }

  return {
    async runLab({ lab, uploaded, ...request }) {
      const turn = ++runs;
      const prepare = checkRequest(lab, await loadLab(lab), request);
      if (uploaded && upload?.lab !== lab) throw new InputError('Open a CSV file in this lab first.');
      const experiment = prepare(uploaded ? upload!.columns : undefined);
      const run = await runSideBySide(gpu, experiment, request.fault);
      if (turn === runs) last = { ...run, fault: request.fault, lab };
      return { ...run.result, size: experiment.size };
    },

    labDetail: (index) => ({
      buggy: lastRun().buggy.detail?.(index),
      corrected: lastRun().corrected.detail?.(index),
    }),
    labPage: (at) => withTable(gpu, snapshots(at), (table) => readPage(gpu, table, at.first, at.count)),
    labNextDifference: (at) => withTable(gpu, snapshots(at), (table) => nextDifference(gpu, table, at.from)),

    exportLabBuffer(at) {
      const pair = snapshots(at);
      return transfers.offer(`${pair.buggy.name}.csv`, 'text/csv', async function* () {
        const space = new Workspace(gpu);
        try {
          yield* tableCsv(gpu, tableOf(space, pair));
        } finally {
          space.destroy();
        }
      });
    },

    exportLab(side) {
      const { lab, fault, [side]: outcome } = lastRun();
      return transfers.offer(`${lab}-${side === 'buggy' ? fault : side}.csv`, 'text/csv', async function* () {
        yield* outcome.csv();
      });
    },

    async uploadToLab({ lab, columns, decimal }) {
      const turn = ++uploads;
      const wanted = wantedColumns(lab, await loadLab(lab), (_, index) =>
        index < columns.length ? columns[index] + 1 : undefined,
      );
      return transfers.expect(LIMITS.csvBytes, async (body): Promise<LabUpload> => {
        let found: LabUpload = { names: [], chosen: [] };
        try {
          const table = await readTable(body, {
            wanted,
            decimal,
            onColumns: (names, chosen) => (found = { names, chosen }),
          });
          if (turn === uploads) upload = { lab, columns: table.columns };
          return { ...found, summary: table.summary };
        } catch (error) {
          if (error instanceof InputError) return { ...found, problem: error.message };
          throw error;
        }
      });
    },
  };
});
