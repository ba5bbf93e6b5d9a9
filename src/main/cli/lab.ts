import { openGpu } from '../../../kernels/base/device.ts';
import { InputError } from '../../../kernels/base/errors.ts';
import { withWorkspace } from '../../../kernels/base/workspace.ts';
import { replacementsFor } from '../../../kernels/faults.ts';
import { describeTable } from '../../protocol/import.ts';
import { verdictOf } from '../../protocol/labs.ts';
import { readTableFile } from '../engine/import/file.ts';
import { checkRequest, loadLab, wantedColumns } from '../engine/labs/labs.ts';
import { EXIT } from './exit.ts';
import { checkOutputs, progressBar, report, writeOutput } from './output.ts';

interface LabOptions extends Record<string, unknown> {
  size?: number;
  fault?: string;
  csv?: string;
  decimal?: 'point' | 'comma';
  json?: boolean;
}

export async function runLab(name: string, file: string | undefined, given: LabOptions): Promise<void> {
  const { size, fault, csv, decimal, json, ...rest } = given;
  const lab = await loadLab(name);
  const choosers = Object.keys(lab.columns ?? {});
  const options = Object.fromEntries(Object.entries(rest).filter(([option]) => !choosers.includes(option)));
  const prepare = checkRequest(name, lab, { fault, size, options });
  const wanted =
    file === undefined ? [] : wantedColumns(name, lab, (option) => rest[option] as string | undefined);
  const needsFile = [...choosers, 'decimal'].find((option) => given[option] !== undefined);
  if (file === undefined && needsFile)
    throw new InputError(`--${needsFile} is for reading a CSV file, and none was given.`);
  if (file !== undefined && size !== undefined)
    throw new InputError('--size does not go with a file: all of it is read.');
  checkOutputs([csv], [file]);

  const table =
    file === undefined ? undefined : await readTableFile(file, { wanted, decimal }, progressBar('Reading'));
  const experiment = prepare(table?.columns);
  const gpu = await openGpu();
  const {
    finding,
    summary,
    figures,
    csv: rows,
  } = await withWorkspace(gpu, replacementsFor(fault ? [fault] : []), experiment.run);

  const notes = [...(table ? [describeTable(table.summary)] : []), ...experiment.notes];
  for (const note of notes) console.error(note);
  if (csv !== undefined) await writeOutput(csv, rows());
  const ran = { lab: name, fault: fault ?? null, size: experiment.size, adapter: gpu.name };
  const result = { ok: !finding, finding, ...ran, input: table?.summary, notes, ...figures };
  report(json, result, `${summary}\n${verdictOf(finding)}`, [csv]);
  process.exitCode = finding ? EXIT.wrongResult : EXIT.right;
}
