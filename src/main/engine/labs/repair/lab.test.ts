import { expect, test } from 'vitest';
import { testSpace } from '../../../../../kernels/base/testing.ts';
import { checkRequest } from '../labs.ts';
import lab from './lab.ts';

const run = ({ size, toggles }: { size?: number; toggles?: number[][] }, ...faults: string[]) =>
  checkRequest('repair', lab, { size, options: { toggles } })().run(testSpace(...faults));

test('launch-cap leaves byte 50 of block 8192 at 52, and the corrected launch does not', async () => {
  const buggy = await run({}, 'launch-cap');
  expect(buggy.finding).toMatchObject({ index: 8192, field: 'byte 50', expected: 51, actual: 52, wrong: 1 });
  expect([...buggy.csv()].join('')).toMatch(/^block,errors,status\n0,1,repaired\n.*\n8192,1,skipped\n$/s);
  expect((await run({})).finding).toBeUndefined();
});

test.each([0, 8192])('launch-cap is right at %i blocks', async (size) => {
  expect((await run({ size }, 'launch-cap')).finding).toBeUndefined();
});

test('toggled bytes spare one block and put another beyond repair', async () => {
  const toggles = [[0, 50], [9, 1], ...Array.from({ length: 8 }, (_, byte) => [2, 30 * byte])];
  const { finding, csv } = await run({ size: 3, toggles });
  expect(finding).toBeUndefined();
  expect([...csv()].join('')).toBe('block,errors,status\n0,0,clean\n1,1,repaired\n2,9,lost\n');
});
