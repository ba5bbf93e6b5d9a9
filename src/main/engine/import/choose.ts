import { InputError } from '../../../../kernels/base/errors.ts';
import { quoted } from './cells.ts';
import { sameName } from './header.ts';
import type { Layout } from './layout.ts';

export interface WantedColumn {
  /** The command-line option that chooses it, for messages. */
  option: string;
  /** A name in any letter case, or a number from 1. A `number` is always a position, never a name. */
  choice?: string | number;
  /** Names that identify it when there is no choice. */
  usual: string[];
}

const LISTED = 12;
const ROW_NUMBER = /^(id|index|row|no\.?|#)$/i;

export const columnTitle = ({ names }: Layout, column: number) =>
  `column ${names[column] ? quoted(names[column]) : column + 1}`;

function listOf({ names }: Layout): string {
  if (!names.some(Boolean))
    return `The file has no header, and ${names.length} column${names.length > 1 ? 's' : ''}.`;
  const listed = names.slice(0, LISTED).map((name, column) => (name ? quoted(name) : column + 1));
  return `The columns are ${listed.join(', ')}${names.length > LISTED ? ' and more' : ''}.`;
}

function columnFor(layout: Layout, { option, choice, usual }: WantedColumn): number | undefined {
  const named = (name: string) =>
    layout.names.flatMap((cell, column) => (cell && sameName(cell, name) ? column : []));
  if (choice === undefined) return usual.map(named).find((columns) => columns.length === 1)?.[0];

  const matches = typeof choice === 'string' ? named(choice) : [];
  const exact = matches.filter((column) => layout.names[column] === choice);
  if (exact.length === 1) return exact[0];
  if (matches.length === 1) return matches[0];
  if (matches.length) {
    const numbers = matches.map((column) => column + 1).join(' and ');
    throw new InputError(
      `Columns ${numbers} are both named ${quoted(`${choice}`)}. Give ${option} the number.`,
    );
  }
  const position = /^\d+$/.test(`${choice}`) ? Number(choice) : 0;
  if (position >= 1 && position <= layout.names.length) return position - 1;
  throw new InputError(`There is no column ${quoted(`${choice}`)}. ${listOf(layout)} Numbers start at 1.`);
}

/** Columns that nothing names are taken in order, but only if there is no other way to take them or `guess` is set. */
export function chooseColumns(layout: Layout, wanted: WantedColumn[], guess: boolean): number[] {
  const chosen = wanted.map((column) => columnFor(layout, column));
  const open = wanted.filter((_, index) => chosen[index] === undefined);
  const candidates =
    layout.numeric.length >= wanted.length ? layout.numeric : layout.names.map((_, at) => at);
  const free = candidates.filter((column) => !chosen.includes(column));
  if (free.length < open.length)
    throw new InputError(`${wanted.length} columns are needed. ${listOf(layout)}`);
  if (open.length && free.length > open.length && !guess) {
    const mayBeOne = layout.separator === ',' && layout.names.length === 2 && !layout.names.some(Boolean);
    throw new InputError(
      `${listOf(layout)} Choose by name or number with ${open.map(({ option }) => option).join(' and ')}` +
        `${mayBeOne ? ', or give --decimal comma if each line is one number' : ''}.`,
    );
  }
  // A guess is better spent on anything but the rows' own numbers.
  const isRowNumber = (column: number) => Number(guess && ROW_NUMBER.test(layout.names[column]));
  free.sort((a, b) => isRowNumber(a) - isRowNumber(b));
  return chosen.map((column) => column ?? free.shift()!);
}
