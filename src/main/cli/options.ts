import { InvalidArgumentError, Option, type Command } from 'commander';
import { LIMITS } from '../../protocol/limits.ts';

export const wholeNumber = (min: number, max: number) => (text: string) => {
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw new InvalidArgumentError(`Expected a whole number from ${min} to ${max}.`);
};

const repeatable = (value: string, earlier: string[] = []) => [...earlier, value];

export interface BattleOptions {
  preset?: 'fronts' | 'melee';
  ships?: number;
  frames?: number;
  seed?: number;
  fault?: string[];
  json?: boolean;
}

/** The options that say which battle to run. */
export const withBattleOptions = (command: Command) =>
  command
    .argument('[session]', 'a saved session; the options below override it')
    .addOption(new Option('--preset <name>', 'how the fleets start').choices(['fronts', 'melee']))
    .option('--ships <n>', 'the size of the fleets together', wholeNumber(0, LIMITS.ships))
    .option('--frames <n>', 'the frame to run to', wholeNumber(0, LIMITS.frames))
    .option('--seed <n>', 'the seed of every random draw', wholeNumber(0, LIMITS.seed))
    .option('--fault <id>', 'switch a fault on; repeat for several', repeatable)
    .option('--json', 'report as JSON');
