import { RECORD_WORDS } from '../battle/records.ts';
import { ABSENT, shapeOf, type GridLayout } from './layout.ts';

export function cellOf({ columns, cellBits, border }: GridLayout, x: number, y: number): number {
  const size = 2 ** cellBits;
  return (Math.floor(y / size) + border) * (columns + 2 * border) + Math.floor(x / size) + border;
}

/** The records in cell order, keeping their order within a cell, and where each cell starts. Absent ones are left out. */
export function buildGrid(records: Uint32Array, layout: GridLayout) {
  const starts = new Uint32Array(shapeOf(layout).cells + 1);
  const eachRecord = (visit: (cell: number, at: number) => void) => {
    for (let at = 0; at < records.length; at += RECORD_WORDS) {
      if (records[at] !== ABSENT) visit(cellOf(layout, records[at], records[at + 1]), at);
    }
  };
  eachRecord((cell) => starts[cell + 1]++);
  for (let cell = 1; cell < starts.length; cell++) starts[cell] += starts[cell - 1];

  const next = starts.slice();
  const sorted = new Uint32Array(starts[starts.length - 1] * RECORD_WORDS);
  eachRecord((cell, at) => {
    const to = next[cell]++ * RECORD_WORDS;
    for (let word = 0; word < RECORD_WORDS; word++) sorted[to + word] = records[at + word];
  });
  return { sorted, starts };
}
