import { Command, CommanderError } from 'commander';
import { version } from '../../../package.json';
import { EXIT } from './exit.ts';

// These only declare options, and import their work when run, which keeps --help fast.
const commands = import.meta.glob<(program: Command) => void>('./commands/*.ts', {
  import: 'default',
  eager: true,
});

const program = new Command('misfire')
  .description('Watch GPU kernels go silently wrong, find the first wrong value, and check your own.')
  .version(version)
  .exitOverride()
  .configureOutput({
    outputError: (text, write) =>
      write(
        `misfire: ${text
          .replace(/^error: /, '')
          .trim()
          .replaceAll('\n', ' ')}\n`,
      ),
  });
for (const declare of Object.values(commands)) declare(program);

// Exit handlers remove unfinished files, and a signal's default action would skip them.
process.on('SIGINT', () => process.exit(130)).on('SIGTERM', () => process.exit(143));
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` may leave early.
  if (error.code === 'EPIPE') process.exit();
  console.error(`misfire: Cannot write to standard output: ${error.message}`);
  process.exit(EXIT.badInput);
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode && EXIT.badInput;
  } else {
    const { name, message, stack } = error as Error;
    const badInput = name === 'InputError' || name === 'CompileError';
    console.error(`misfire: ${badInput || name === 'GpuError' ? message : stack}`);
    process.exitCode = badInput ? EXIT.badInput : EXIT.engineFailed;
  }
}
// Dawn keeps the process alive, so leave once the output has drained.
process.stdout.write('', () => process.exit());
