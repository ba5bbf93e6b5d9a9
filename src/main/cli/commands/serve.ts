import type { Command } from 'commander';
import { dirname, join, resolve } from 'node:path';
import { realpathSync } from 'node:fs';
import { wholeNumber } from '../options.ts';

export default (program: Command) =>
  program
    .command('serve')
    .description('serve the app to a browser, and print its address')
    .argument('[file]', 'a session (.json) or a case (.mjs) to open')
    .option('--port <n>', 'the loopback port (default: any free one)', wholeNumber(0, 65_535))
    .action(async (file: string | undefined, { port = 0 }: { port?: number }) => {
      const { startEngine } = await import('../../supervisor/supervisor.ts');
      const script = join(dirname(realpathSync(process.argv[1])), 'engine.js');
      console.log(await startEngine(script, port, file && resolve(file)));
      await new Promise(() => {});
    });
