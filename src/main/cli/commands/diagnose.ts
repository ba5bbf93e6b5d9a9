import type { Command } from 'commander';
import { withBattleOptions } from '../options.ts';

export default (program: Command) =>
  withBattleOptions(
    program
      .command('diagnose')
      .description('find the first frame, stage and element that differ from the corrected kernels'),
  )
    .addHelpText('after', "\nWith only --fault, it runs the fault's own triggering scenario.")
    .action(async (session, options) => (await import('../diagnose.ts')).runDiagnosis(session, options));
