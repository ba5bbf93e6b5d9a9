import { expect, onTestFinished, test } from 'vitest';
import { SOURCES } from '../../../../kernels/base/sources.ts';
import { gpu } from '../../../../kernels/base/testing.ts';
import { FAULTS, faultById } from '../../../../kernels/faults.ts';
import { scenarioOf } from '../../../../kernels/simulation/testing.ts';
import { Player } from '../battle/player.ts';
import service from './service.ts';

async function open(kernelTrials = async () => {}) {
  const player = await Player.open(gpu, { scenario: scenarioOf({ ships: 50 }), faults: [], edits: {} });
  onTestFinished(() => player.run.destroy());
  const engine = {
    gpu,
    player,
    sessions: { keeper: { drafts: {} } },
    watchdog: { distrust: (_, work) => work() },
  };
  return {
    player,
    api: service.connect(engine, { page: { kernelTrials }, closed: new AbortController().signal }),
  };
}

test('every file that a fault replaces can be edited, and no other path', async () => {
  const { api } = await open();
  const files = api.kernelFiles().map(({ file }) => file);
  expect(files).toEqual(
    expect.arrayContaining(FAULTS.flatMap(({ replacements }) => Object.keys(replacements))),
  );
  await expect(api.saveKernel({ file: '../package.json', text: '' })).rejects.toThrow(
    'There is no kernel file',
  );
});

test('a bug that is dormant in this battle fails its check, and runs all the same', async () => {
  const { player, api } = await open();
  const [[file, text]] = Object.entries(faultById('never-written').replacements);
  const { trials } = await api.saveKernel({ file, text });
  expect(trials[0]).toMatchObject({ state: 'failed', finding: { stage: 'convert', actual: 0xcdcdcdcd } });
  expect(player.state.setup.edits).toEqual({ [file]: text });
});

test('a fix in other words passes, and text that does not compile leaves it running', async () => {
  const { player, api } = await open();
  const file = 'spawn/draw.wgsl';
  const text = `fn spare() {}\n${SOURCES[file]}`;
  const { trials } = await api.saveKernel({ file, text });
  expect(trials.map(({ state }) => state)).toEqual(['passed', 'passed', 'passed', 'passed']);

  const broken = await api.saveKernel({ file, text: `\nconst a = nope;\n${text}` });
  expect(broken.problems).toMatchObject([{ file, line: 2, column: 11, length: 4 }]);
  const [{ file: caller }] = await api.compileKernel({ file, text: '' });
  expect(caller).toBe('spawn/spawn.wgsl');
  expect(player.state.setup.edits).toEqual({ [file]: text });
});

test('a fix that suits every shot but not a negative number is caught by the lab', async () => {
  const { api } = await open();
  const text =
    'fn to_u32(bits: u32) -> u32 { return select(u32(bitcast<f32>(bits)), 0xffffffff, bits >= 0x4f800000); }';
  const { trials } = await api.saveKernel({ file: 'convert/to-u32.wgsl', text });
  expect(trials.map(({ state }) => state)).toEqual(['passed', 'failed', 'waiting', 'waiting']);
  expect(trials[1].finding).toMatchObject({ expected: 0, actual: 4294967295 });
});

test('a cancelled save changes nothing', async () => {
  const { player, api } = await open(async () => api.cancelSave());
  expect(await api.saveKernel({ file: 'grid/key.wgsl', text: `${SOURCES['grid/key.wgsl']}\n` })).toBeNull();
  expect(player.state.setup.edits).toEqual({});
});
