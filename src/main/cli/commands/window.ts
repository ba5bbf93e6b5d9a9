import type { Command } from 'commander';
import { existsSync } from 'node:fs';
import { extname } from 'node:path';

export default (program: Command) =>
  program
    .usage('[SESSION.json | CASE.mjs]\n       misfire <command> [options]')
    .argument('[file...]', 'a session or a case to open in the desktop window')
    .helpCommand(true)
    .action(async ([file, ...rest]: string[]) => {
      if (file !== undefined && !extname(file) && !existsSync(file)) {
        const names = program.commands.map((command) => command.name()).join(', ');
        program.error(`unknown command ${JSON.stringify(file)}. The commands are ${names}.`);
      }
      if (rest.length) program.error('the window opens one file at a time.');
      const { launch } = await import('../../launcher/launch.ts');
      await launch(file);
    });
