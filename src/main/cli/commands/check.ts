import { resolve } from 'node:path';
import type { Command } from 'commander';
import { EXIT } from '../exit.ts';

export default (program: Command) =>
  program
    .command('check')
    .description('check your own WGSL kernel against JavaScript, and find the smallest input that breaks it')
    .argument('<case>', 'a module that names the kernel, its inputs and what to expect; see docs/checking.md')
    .option('--json', 'report as JSON')
    .action(async (path: string, { json }: { json?: boolean }) => {
      const [{ runCase }, { progressBar, report }] = await Promise.all([
        import('../../engine/check/run-case.ts'),
        import('../output.ts'),
      ]);
      const bar = progressBar('Checking');
      const { result } = await runCase(resolve(path), { onProgress: ({ done }) => bar(done) }).finally(() =>
        bar(1),
      );
      report(json, result, result.report);
      if (!result.ok) process.exitCode = EXIT.wrongResult;
    });
