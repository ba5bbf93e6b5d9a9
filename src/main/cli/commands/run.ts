import { InvalidArgumentError, Option, type Command } from 'commander';
import { LIMITS } from '../../../protocol/limits.ts';
import { wholeNumber, withBattleOptions } from '../options.ts';

const MOST_SEEDS = 1_000_000;

function seedRange(text: string): [first: number, last: number] {
  const ends = text.split('..');
  if (ends.length !== 2) throw new InvalidArgumentError('Expected a range such as 1..100.');
  const [first, last] = ends.map(wholeNumber(0, LIMITS.seed));
  if (last >= first && last - first < MOST_SEEDS) return [first, last];
  throw new InvalidArgumentError(`Expected a rising range of at most ${MOST_SEEDS} seeds.`);
}

export default (program: Command) =>
  withBattleOptions(
    program.command('run').description('run a battle without a window and print its state hash'),
  )
    .addOption(
      new Option(
        '--seeds <first..last>',
        'run each seed into one statistics CSV, by default on standard output',
      )
        .argParser(seedRange)
        .conflicts(['seed', 'shipsCsv']),
    )
    .addOption(
      new Option('--reference', 'run the TypeScript reference instead of the GPU').conflicts('fault'),
    )
    .option('--ships-csv <file>', "write the last frame's living ships; - is standard output")
    .option('--stats-csv <file>', 'write a row for each frame; - is standard output')
    .action(async (session, options) => (await import('../run.ts')).run(session, options));
