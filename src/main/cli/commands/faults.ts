import type { Command } from 'commander';

export default (program: Command) =>
  program
    .command('faults')
    .description('list the faults that can be switched on')
    .option('--json', 'report as JSON')
    .action(async ({ json }: { json?: boolean }) => {
      const [{ FAULTS }, { report }] = await Promise.all([
        import('../../../../kernels/faults.ts'),
        import('../output.ts'),
      ]);
      const faults = FAULTS.map(({ id, stage, title, lesson }) => ({
        id,
        stage,
        title,
        certainty: lesson.certainty,
      }));
      report(
        json,
        faults,
        faults.map(({ id, stage, title }) => `${id.padEnd(16)}${stage.padEnd(11)}${title}`).join('\n'),
      );
    });
