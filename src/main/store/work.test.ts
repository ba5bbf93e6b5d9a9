import { readdirSync, rmSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { sessionSchema } from '../../protocol/session.ts';
import { endedProcess, scratchFolder } from '../testing/fixtures.ts';
import { inheritWork, workFile } from './work.ts';

let problems;
const complain = (problem) => problems.push(problem);
beforeEach(() => {
  problems = [];
  vi.stubEnv('MISFIRE_HOME', scratchFolder());
});
afterEach(() => vi.unstubAllEnvs());

async function leave(pid, secondsAgo, { edits = {}, drafts = {} }) {
  const file = workFile(`${pid}-a`, complain);
  const session = sessionSchema.parse({ version: 1, scenario: {}, frame: secondsAgo, edits });
  await file.update(() => ({ session, drafts, playing: false }));
  utimesSync(file.path, new Date(), Math.max(0, Date.now() / 1000 - secondsAgo));
  return file.path;
}

function start(name = 'new') {
  const self = `${process.pid}-${name}`;
  const own = workFile(self, complain);
  return inheritWork(self, own, complain).then((work) => ({ ...work, path: own.path }));
}

test('a start takes the newest work, gathers other edits, and leaves a clash for later', async () => {
  await leave(endedProcess(), 1, { drafts: { a: 'newest' } });
  await leave(endedProcess(), 2, { edits: { b: 'running' }, drafts: { c: 'typed' } });
  const clashing = await leave(endedProcess(), 3, { edits: { a: 'older' } });

  const work = await start();
  expect([work.session.frame, work.drafts]).toEqual([1, { a: 'newest', b: 'running', c: 'typed' }]);
  expect(problems).toEqual([expect.stringContaining(`a different edit of a in ${clashing}`)]);
  expect(readdirSync(join(process.env.MISFIRE_HOME, 'work'))).toHaveLength(2);

  rmSync(work.path);
  expect((await start('later')).session.edits).toEqual({ a: 'older' });
});

test("a running copy's work is left alone, unless its number dates from before the machine started", async () => {
  const path = await leave(process.ppid, 1, { drafts: { a: 'theirs' } });
  expect((await start()).drafts).toBeUndefined();
  utimesSync(path, 0, 0);
  expect((await start()).drafts).toEqual({ a: 'theirs' });
});
