import { expect, test } from 'vitest';
import { buildGrid } from '../../kernels/grid/reference.ts';
import { checkGrid, digestOf } from './grid-check.ts';

const layout = { columns: 4, rows: 2, cellBits: 1, border: 1 };
const input = Uint32Array.of(7, 3, 10, 20, 0, 0, 11, 21, 1, 1, 12, 22, 4, 0, 13, 23);

const checking = (spoil) => () => {
  const grid = buildGrid(input, layout);
  spoil(grid);
  checkGrid('A peer', grid.sorted, grid.starts, { layout, digest: digestOf(input) });
};
const swapWithFirst = (records, index) => {
  const first = records.slice(0, 4);
  records.copyWithin(0, 4 * index, 4 * index + 4).set(first, 4 * index);
};

test('accepts any order within a cell', () => {
  expect(checking(({ sorted }) => swapWithFirst(sorted, 1))).not.toThrow();
});

test.each([
  ['a record held twice', ({ sorted }) => sorted.copyWithin(0, 4, 8), /does not hold/],
  ['records in the wrong cells', ({ sorted }) => swapWithFirst(sorted, 2), /grid/],
  ['a start that is off by one', ({ starts }) => starts[9]++, /cell 9/],
])('refuses %s', (_, spoil, message) => expect(checking(spoil)).toThrow(message));
