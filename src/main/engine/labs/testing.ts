import { gpu, testSpace } from '../../../../kernels/base/testing.ts';
import { runSideBySide } from './compare.ts';
import { checkRequest, loadLab, type LabRequest } from './labs.ts';

type Request = Partial<LabRequest> & { columns?: ArrayLike<number>[] };

async function experimentFor(name: string, { columns, options = {}, ...request }: Request) {
  return checkRequest(name, await loadLab(name), { options, ...request })(
    columns?.map((column) => Float64Array.from(column)),
  );
}

/** Runs a lab as the command line does. `rows` is its CSV without the header, as numbers. */
export async function labOutcome(name: string, request: Request = {}) {
  const experiment = await experimentFor(name, request);
  const outcome = await experiment.run(testSpace(...(request.fault ? [request.fault] : [])));
  const [header, ...lines] = [...outcome.csv()].join('').trimEnd().split('\n');
  return {
    ...outcome,
    notes: experiment.notes.join(' '),
    header,
    rows: lines.map((line) => line.split(',').map(parseFloat)),
  };
}

/** Runs a lab as the screen does. */
export const labResult = async (name: string, request: Request & { fault: string }) =>
  (await runSideBySide(gpu, await experimentFor(name, request), request.fault)).result;
