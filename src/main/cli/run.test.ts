import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../testing/fixtures.ts';
import { CLI } from '../testing/serve.ts';

const misfire = (line, cwd) =>
  spawnSync(process.execPath, [CLI, ...line.split(' ')], { cwd, encoding: 'utf8' });
const SMALL = 'run --preset melee --ships 200 --frames 12';

test('the GPU and the reference report the same, and write the same files', () => {
  const folder = scratchFolder();
  const [gpu, reference] = ['', ' --reference'].map((option) => {
    const { stdout } = misfire(
      `${SMALL} --json --ships-csv ships.csv --stats-csv stats.csv${option}`,
      folder,
    );
    const { frames, hash, alive } = JSON.parse(stdout);
    const [ships, stats] = ['ships.csv', 'stats.csv'].map((name) =>
      readFileSync(join(folder, name), 'utf8').trim().split('\n'),
    );
    return { frames, hash, alive, ships, stats };
  });
  expect(gpu).toEqual(reference);
  expect(gpu.ships[0]).toMatch(/^seed,faults,frame,id,team,x,y,heading,hull,shield/);
  expect(gpu.ships).toHaveLength(1 + gpu.alive[0] + gpu.alive[1] + gpu.alive[2]);
  expect(gpu.stats).toHaveLength(1 + 13);
  expect(gpu.stats.at(-1)).toMatch(new RegExp(`^1,,12,${gpu.alive},.*,${gpu.hash}$`));
});

test('a range of seeds gives one CSV, and standard output holds nothing else', () => {
  const { stdout, status } = misfire(`${SMALL} --seeds 4..6 --fault top-bin`);
  const rows = stdout.trim().split('\n');
  expect(status).toBe(0);
  expect(rows).toHaveLength(1 + 3 * 13);
  expect(rows.slice(14, 27)).toEqual(
    misfire(`${SMALL} --seed 5 --fault top-bin --stats-csv -`).stdout.trim().split('\n').slice(1),
  );
});

test('faults lists each with its stage and title', () => {
  const faults = JSON.parse(misfire('faults --json').stdout);
  expect(faults.length).toBeGreaterThanOrEqual(8);
  expect(faults.find(({ id }) => id === 'stale-rng')).toMatchObject({
    stage: 'spawn',
    title: expect.any(String),
  });
});

test.each([
  ['run --ships many', 'whole number'],
  ['run --ships 99999999999', 'whole number'],
  ['run --frames -1', 'whole number'],
  ['run --preset brawl', 'fronts, melee'],
  ['run --fault typo', 'stale-rng'],
  ['run --shps 5', 'unknown option'],
  ['run --seeds 9..1', 'rising range'],
  ['run --reference --fault top-bin', 'cannot be used with'],
  ['run --stats-csv missing/stats.csv', 'folder is missing'],
  ['run --stats-csv - --ships-csv -', 'another output'],
  ['run broken.json', 'broken.json'],
])('%s gets one clear line and status 2', (line, cause) => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'broken.json'), '{');
  const { status, stdout, stderr } = misfire(line, folder);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr.trim().split('\n')).toEqual([expect.stringContaining(cause)]);
  expect(readdirSync(folder)).toEqual(['broken.json']);
});
