import { fstatSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { openGpu } from '../../../kernels/base/device.ts';
import { InputError } from '../../../kernels/base/errors.ts';
import type { Code } from '../../../kernels/repair/blocks.ts';
import type { Span } from '../../../kernels/repair/bytes.ts';
import { describeReport } from '../../protocol/reed-solomon.ts';
import { checkJob, codeFile, type FileJob } from '../engine/repair/file-codec.ts';
import { EXIT } from './exit.ts';
import { checkOutputs, progressBar, report, writeOutput } from './output.ts';

const READ_BYTES = 1 << 20;

export async function rs(
  action: FileJob['action'],
  input: string,
  output: string,
  { block, parity, erasures = [], json }: Code & { erasures?: Span[]; json?: boolean },
): Promise<void> {
  const cannotRead = ({ message }: Error): never => {
    throw new InputError(`Cannot read ${input}: ${message.replace(/^\w+: |, \w+( '.*)?$/g, '')}.`);
  };
  const file = input === '-' ? undefined : await open(input).catch(cannotRead);
  const stats = fstatSync(file?.fd ?? 0);
  if (stats.isDirectory()) cannotRead(new Error('it is a folder'));
  const size = stats.isFile() ? stats.size : Infinity;
  const job = { action, code: { block, parity }, erasures };
  checkJob(job, size);
  // Standard input may be redirected from the very file that is to be written.
  checkOutputs([output], [file || !stats.isFile() ? input : '/dev/stdin']);

  const progress = progressBar(action === 'encode' ? 'Encoding' : 'Repairing');
  async function* chunks(): AsyncGenerator<Uint8Array> {
    try {
      for await (const chunk of file?.createReadStream({ highWaterMark: READ_BYTES }) ?? process.stdin) {
        yield chunk;
        progress(coded.report.bytesIn / size);
      }
    } catch (error) {
      cannotRead(error as Error);
    }
  }
  const coded = codeFile(await openGpu(), job, chunks());
  await writeOutput(output, coded.output).finally(() => progress(1));
  report(json, coded.report, describeReport(action, coded.report).join('\n'), [output]);
  if (!coded.report.ok) process.exitCode = EXIT.wrongResult;
}
