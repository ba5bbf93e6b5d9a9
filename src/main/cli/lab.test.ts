import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../testing/fixtures.ts';
import { CLI } from '../testing/serve.ts';

const lab = (args: string, options = {}) =>
  spawnSync(process.execPath, [CLI, 'lab', ...args.split(' ')], { encoding: 'utf8', ...options });

test('exits 1 with the finding when a fault is on, and 0 when none is', () => {
  const buggy = lab('histogram --fault top-bin --json');
  expect(buggy.status).toBe(1);
  expect(JSON.parse(buggy.stdout)).toMatchObject({
    ok: false,
    finding: { stage: 'histogram', buffer: 'counts', index: 0, expected: 4, actual: 256, wrong: 2 },
  });
  const corrected = lab('histogram --json');
  expect([corrected.status, JSON.parse(corrected.stdout).ok]).toEqual([0, true]);
});

test('reads standard input, and leaves standard output to the CSV', () => {
  const { stdout, stderr } = lab('histogram - --column MS --bins 2 --range -1,3 --csv - --json', {
    input: 'id;ms\n1;-0,5\n2;\n3;3\n',
  });
  expect(stdout).toBe('bin,low,high,count\n0,-1,1,1\n1,1,3,1\n');
  expect(stderr).toMatch(/1 empty cell/);
});

test.each([
  ['convert in.csv --csv ./in.csv', /already an input/],
  ['convert in.csv --csv out.csv', /in\.csv: Line 3, column "value": "two" is not a number/],
  ['convert absent.csv', /no such file/],
  ['convert in.csv --size 3', /--size/],
  ['convert --column a', /none was given/],
  ['spawn in.csv', /takes no file/],
  ['grid --radius -1', /from 0 up/],
  ['grid --fault stale-tail --fault short-key', /one fault/],
  ['histogram --range 1', /LOW,HIGH/],
])('refuses "%s" in one line, and touches no file', (args, message) => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'in.csv'), 'value\n1\ntwo\n');
  const { status, stdout, stderr } = lab(args, { cwd });
  expect([status, stdout, stderr.trimEnd().split('\n').length]).toEqual([2, '', 1]);
  expect(stderr).toMatch(message);
  expect([readdirSync(cwd), readFileSync(join(cwd, 'in.csv'), 'utf8')]).toEqual([
    ['in.csv'],
    'value\n1\ntwo\n',
  ]);
});
