import { InputError } from '../../../../kernels/base/errors.ts';
import { CSV_LIMITS, type TableSummary } from '../../../protocol/import.ts';
import { isBlank, quoted, type DecimalMark } from './cells.ts';
import { chooseColumns, columnTitle, type WantedColumn } from './choose.ts';
import { findLayout, type Layout } from './layout.ts';
import { NumberColumn } from './numbers.ts';
import { forEachRow, textOf } from './rows.ts';

export interface Table {
  /** One for each wanted column. A lone column leaves its empty cells out; several keep them as NaN, to stay in step. */
  columns: Float64Array[];
  summary: TableSummary;
}

export interface TableOptions {
  wanted: WantedColumn[];
  decimal?: 'point' | 'comma';
  /**
   * For a caller that shows the choice and lets the user change it: told the columns before any row is read.
   * With it, the first numeric columns stand in for those not chosen.
   */
  onColumns?(names: string[], chosen: number[]): void;
}

const HEAD_CHARACTERS = 64 * 1024;
const MARKS: Record<string, DecimalMark> = { point: '.', comma: ',' };
const TOTAL = /^\s*((grand |sub)?totals?|sum|summe|gesamt|average|mean):?\s*$/i;

async function readHead(text: AsyncGenerator<string, void>): Promise<[head: string, moreToCome: boolean]> {
  let head = '';
  // Very wide rows need more than the usual head before a header and some data are in it.
  const isEnough = () =>
    head.length > CSV_LIMITS.rowCharacters ||
    (head.length >= HEAD_CHARACTERS && head.split('\n', 20).length === 20);
  while (!isEnough()) {
    const { done, value } = await text.next();
    if (done) return [head, false];
    head += value;
  }
  return [head, true];
}

function checkWidth(row: string[], line: number, { names, needed, separator }: Layout): void {
  if (row.length >= needed && isBlank(row.slice(names.length))) return;
  const hint = row.length > needed && separator === ',' ? ' A cell that holds a comma needs quotes.' : '';
  const cells = `${row.length} cell${row.length > 1 ? 's' : ''}`;
  throw new InputError(`Line ${line} has ${cells}, but the table has ${names.length}.${hint}`);
}

/** Reads columns of numbers from CSV as people save it, or throws an InputError that names the line and cause. */
export async function readTable(bytes: AsyncIterable<Uint8Array>, options: TableOptions): Promise<Table> {
  const { wanted, onColumns } = options;
  const decimal = options.decimal && MARKS[options.decimal];
  const text = textOf(bytes);
  const [head, moreToCome] = await readHead(text);
  // A small number is a position. A large one, such as a year, may be a name.
  const isPosition = (choice?: string | number) => /^\d{1,2}$/.test(`${choice}`);
  const layout = findLayout(head, moreToCome, {
    names: wanted.flatMap(({ choice, usual }) =>
      choice === undefined ? usual : isPosition(choice) ? [] : `${choice}`,
    ),
    columns: Math.max(
      wanted.length,
      ...wanted.map(({ choice }) => (isPosition(choice) ? Number(choice) : 0)),
    ),
    decimal,
  });
  if (!layout) {
    const limit = `Line 1 is longer than the limit of ${CSV_LIMITS.rowCharacters} characters.`;
    throw new InputError(moreToCome && head.trim() ? limit : 'The file is empty.');
  }
  const chosen = chooseColumns(layout, wanted, onColumns !== undefined);
  onColumns?.(layout.names, chosen);

  const columns = chosen.map(
    (column) => new NumberColumn(columnTitle(layout, column), chosen.length > 1, decimal),
  );
  let [toSkip, rows, blanks, firstLine, lastLine] = [layout.skipped, 0, 0, 0, 0];
  let lastRow: string[] = [];
  await forEachRow(head, text, layout.separator, (row, line) => {
    if (toSkip > 0) return void toSkip--;
    if (!row[0].trim() && isBlank(row)) return void blanks++;
    if (row.length !== layout.names.length) checkWidth(row, line, layout);
    if (++rows > CSV_LIMITS.rows)
      throw new InputError(`Line ${line} is past the limit of ${CSV_LIMITS.rows} rows.`);
    // In a file of one column, an empty cell is saved as a blank line.
    if (layout.names.length === 1 && firstLine) columns[0].empty += blanks;
    for (let index = 0; index < chosen.length; index++) columns[index].add(row[chosen[index]] ?? '', line);
    blanks = 0;
    firstLine ||= line;
    lastLine = line;
    lastRow = row;
  });

  const total = lastRow.find((cell) => cell.trim());
  if (total && TOTAL.test(total)) {
    throw new InputError(
      `Line ${lastLine} starts with ${quoted(total)}, so it is a summary and not data. Delete it.`,
    );
  }
  if (!rows) throw new InputError('The file has no rows of numbers.');
  const values = columns.map((column) => column.finish(layout));
  const notFinite = (numbers: Float64Array) =>
    numbers.reduce((sum, value) => sum + +!Number.isFinite(value), 0);
  return {
    columns: values,
    summary: {
      rows,
      firstLine,
      columns: columns.map(({ title, empty, keepsEmpty, mark }, index) => ({
        title,
        empty,
        nonFinite: notFinite(values[index]) - (keepsEmpty ? empty : 0),
        decimalComma: mark === ',',
      })),
    },
  };
}
