import fc from 'fast-check';
import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { screenshotText, sessionSchema } from '../../../protocol/session.ts';
import { scratchFolder } from '../../testing/fixtures.ts';
import { formatSession, parseSession, readSession } from './file.ts';

const FIXTURE = 'src/main/engine/session/version-1.json';
const text = readFileSync(FIXTURE, 'utf8');
const fixture = JSON.parse(text);
const parse = (text) => parseSession('mine.json', Buffer.from(text));
const changed = (change) => JSON.stringify({ ...fixture, ...change });

test('the published JSON Schema is the one in use (`vitest -u` rewrites it)', async () => {
  const path = join(process.cwd(), 'docs/session.schema.json');
  const schema = JSON.stringify(z.toJSONSchema(sessionSchema, { io: 'input' }));
  await expect(await format(schema, { ...(await resolveConfig(path)), parser: 'json' })).toMatchFileSnapshot(
    path,
  );
});

test('a version 1 file opens, also with a BOM, and saves to the same session', async () => {
  const session = await readSession(FIXTURE);
  expect(session).toEqual(fixture);
  expect(parse(`\uFEFF${text}`)).toEqual(fixture);
  expect(parse(formatSession(session))).toEqual(fixture);
});

test('whatever is left out has a default', () => {
  expect(parse('{ "version": 1, "scenario": { "seed": 3 } }')).toMatchObject({
    scenario: { preset: 'fronts', seed: 3 },
    faults: [],
    frame: 0,
  });
});

test.each([
  ['not valid JSON', text.slice(0, 90)],
  ['not valid JSON', ''],
  ['not a Misfire session', 'null'],
  ['from a newer Misfire (session version 2', changed({ version: 2, novelty: true })],
  ['scenario.ships', changed({ scenario: { ships: -1 } })],
  ['"case"', changed({ case: './run-me.mjs' })],
  ['no fault "nope"', changed({ faults: ['nope'] })],
  ['no kernel file "../x.wgsl"', changed({ edits: { '../x.wgsl': '' } })],
  ['no kernel file "constructor"', changed({ edits: { constructor: '' } })],
])('a bad file is refused by name: %s', (reason, text) => {
  expect(() => parse(text)).toThrow(/^Cannot open mine\.json: [^\n]+$/);
  expect(() => parse(text)).toThrow(reason);
});

test('a huge file is refused without being read', async () => {
  const path = join(scratchFolder(), 'huge.json');
  writeFileSync(path, '');
  truncateSync(path, 2 ** 28);
  await expect(readSession(path)).rejects.toThrow('at most 4 MiB');
});

test('random files give a session or a clear refusal', () => {
  const field = fc.constantFrom(...Object.keys(fixture));
  const files = fc.oneof(
    fc.json(),
    fc.tuple(field, fc.jsonValue()).map(([key, value]) => changed({ [key]: value })),
    fc
      .tuple(fc.nat(text.length), fc.string({ unit: 'binary' }))
      .map(([at, junk]) => text.slice(0, at) + junk + text.slice(at + 1)),
  );
  fc.assert(
    fc.property(files, (file) => {
      try {
        return parse(file).version === 1;
      } catch (error) {
        return error.name === 'InputError' && !error.message.includes('\n');
      }
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test('a screenshot says that there were edits, and does not carry them', () => {
  const setup = { scenario: fixture.scenario, faults: [], edits: { 'base/fill.wgsl': 'private' } };
  expect(parse(screenshotText(setup, 3, null))).toMatchObject({ frame: 3, editsOmitted: true });
  expect(screenshotText(setup, 3, null)).not.toMatch(/private|fill/);
  expect(parse(screenshotText({ ...setup, edits: {} }, 3, null))).not.toHaveProperty('editsOmitted');
});
