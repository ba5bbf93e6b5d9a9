import type { Command } from 'commander';
import { wholeNumber } from '../options.ts';

export default (program: Command) =>
  program
    .command('serve')
    .description('serve the app to a browser, and print its address')
    .argument('[file]', 'a session (.json) or a case (.mjs) to open')
    .option('--port <n>', 'the loopback port (default: any free one)', wholeNumber(0, 65_535))
    .action(async (file: string | undefined, { port = 0 }: { port?: number }) => {
      const { serve } = await import('../../launcher/launch.ts');
      await serve(file, port);
    });
