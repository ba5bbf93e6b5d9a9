import type { Command } from 'commander';
import { EXIT } from '../exit.ts';

export default (program: Command) =>
  program
    .command('doctor')
    .description("test every kernel on this GPU, measure the GPU's quirks, and print a report for a bug")
    .option('--json', 'report as JSON')
    .action(async ({ json }: { json?: boolean }) => {
      const [{ openGpu }, { doctor }, { progressBar, report }] = await Promise.all([
        import('../../../../kernels/base/device.ts'),
        import('../../engine/doctor/doctor.ts'),
        import('../output.ts'),
      ]);
      const bar = progressBar('Testing');
      const result = await doctor(await openGpu(), bar).finally(() => bar(1));
      report(json, result, result.report);
      if (!result.ok) process.exitCode = EXIT.wrongResult;
    });
