import { InvalidArgumentError, Option, type Command } from 'commander';
import { wholeNumber } from '../options.ts';

const finite = (text: string) =>
  /^\s*[+-]?[\d.]+(e[+-]?\d+)?\s*$/i.test(text) && Number.isFinite(+text) ? +text : undefined;

function range(text: string): number[] {
  const ends = text.split(',').map(finite);
  if (ends.length === 2 && !ends.includes(undefined)) return ends as number[];
  throw new InvalidArgumentError('Expected LOW,HIGH with decimal points, such as -1.5,20.');
}

function radius(text: string): number {
  const value = finite(text);
  if (value !== undefined && value >= 0) return value;
  throw new InvalidArgumentError('Expected a number from 0 up, such as 2.5.');
}

function once(value: string, earlier?: string): string {
  if (earlier === undefined) return value;
  throw new InvalidArgumentError('A lab runs one fault at a time.');
}

export default (program: Command) =>
  program
    .command('lab')
    .description("run one stage on a bug report's input, or on your own, and check the result")
    .argument('<lab>', 'spawn, grid, histogram, convert or repair')
    .argument('[file]', 'a CSV file for grid, histogram or convert; - is standard input')
    .option('--size <n>', "how many elements of the report's input to make", wholeNumber(0, 2 ** 31))
    .option('--fault <id>', 'run this buggy kernel, not the corrected one', once)
    .option('--csv <file>', 'write the result as CSV; - is standard output')
    .option('--column <c>', 'histogram, convert: the column, by name or number from 1')
    .option('--bins <n>', 'histogram: the number of bins (default: 256)', wholeNumber(1, 2 ** 31))
    .option('--range <low,high>', 'histogram: the range (default: least to greatest value)', range)
    .option('--radius <r>', 'grid: count other points at this distance or less', radius)
    .option('--x <c>', 'grid: the column of x')
    .option('--y <c>', 'grid: the column of y')
    .addOption(
      new Option('--decimal <mark>', 'the decimal mark, for a file that leaves it in doubt').choices([
        'point',
        'comma',
      ]),
    )
    .option('--json', 'report as JSON')
    .action(async (name, file, options) => (await import('../lab.ts')).runLab(name, file, options));
