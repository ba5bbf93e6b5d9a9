import type { Gpu } from '../../../../kernels/base/device.ts';
import { withWorkspace } from '../../../../kernels/base/workspace.ts';
import { cellText, type TableInfo, type TablePage } from '../../../protocol/table.ts';
import { findDifference, markedScore, readRange } from './checker.ts';
import { cellAt } from './layout.ts';
import type { Comparison } from './tally.ts';

/** A buffer as the inspector shows it, with or without the values that it should hold. */
export interface Table extends Omit<Comparison, 'expected' | 'count' | 'from'> {
  name: string;
  expected?: GPUBuffer;
}

const CSV_CELLS_PER_CHUNK = 1 << 17;

export const describeTable = ({ name, layout, elements, expected }: Table): TableInfo => ({
  name,
  columns: layout.columns.map(({ name, type, bits }) => ({ name, type, bits })),
  rows: elements,
  compared: expected !== undefined,
});

/** Up to `count` rows: fewer at the end of the table, and none past it. */
export async function readPage(gpu: Gpu, table: Table, first: number, count: number): Promise<TablePage> {
  const { layout, offset = 0 } = table;
  const { columns, stride } = layout;
  const rows = Math.max(0, Math.min(count, table.elements - first));
  const cellsOf = async (buffer: GPUBuffer) => {
    const cells = new Uint32Array(rows * columns.length);
    if (!rows) return cells;
    const view = await readRange(gpu, buffer, offset + first * stride, rows * stride);
    return cells.map((_, cell) =>
      cellAt(view, Math.floor(cell / columns.length) * stride, columns[cell % columns.length]),
    );
  };
  const [actual, expected, marked] = await Promise.all([
    cellsOf(table.actual),
    table.expected ? cellsOf(table.expected) : null,
    table.expected &&
      withWorkspace(gpu, {}, (space) =>
        markedScore(space, {
          ...table,
          expected: table.expected!,
          from: first,
          elements: rows && first + rows,
        }),
      ),
  ]);
  // Bit fields share a mark with the rest of their word.
  const wrong = new Uint8Array(actual.length).map((_, cell) =>
    Number(
      actual[cell] !== expected?.[cell] &&
        marked?.isWrong(first + Math.floor(cell / columns.length), columns[cell % columns.length].offset),
    ),
  );
  return { first, rows, actual, expected, wrong };
}

/** The first wrong row from `from` on, or null. */
export async function nextDifference(gpu: Gpu, table: Table, from: number): Promise<number | null> {
  const { name, expected } = table;
  if (!expected) return null;
  return (await findDifference(gpu, { ...table, stage: '', buffer: name, expected, from }))?.index ?? null;
}

/** Every row, streamed. A compared table has each expected value beside the actual one, and a `wrong` column. */
export async function* tableCsv(gpu: Gpu, table: Table): AsyncGenerator<string> {
  const { columns } = table.layout;
  const names = columns.map(({ name }) => name || 'value');
  const header = table.expected ? [...names.flatMap((name) => [name, `${name} expected`]), 'wrong'] : names;
  yield `index,${header.join(',')}\n`;
  const count = Math.ceil(CSV_CELLS_PER_CHUNK / columns.length);
  for (let first = 0; first < table.elements; first += count) {
    const { rows, actual, expected, wrong } = await readPage(gpu, table, first, count);
    let text = '';
    for (let row = 0, cell = 0; row < rows; row++) {
      let rowIsWrong = 0;
      text += first + row;
      for (const column of columns) {
        text += `,${cellText(column, actual[cell])}`;
        if (expected) text += `,${cellText(column, expected[cell])}`;
        rowIsWrong |= wrong[cell++];
      }
      text += expected ? `,${rowIsWrong}\n` : '\n';
    }
    yield text;
  }
}
