import { expect, test } from 'vitest';
import { threefry } from './random.ts';
import { testSpace } from './testing.ts';

const hex = (words) => [...words].map((word) => word.toString(16).padStart(8, '0')).join(' ');

test.each([
  [0, '9c6ca96a e17eae66 fc10ecd4 5256a7d8'],
  [0xffffffff, '2a881696 57012287 f6c7446e a16a6732'],
])("Threefry4x32-20 gives Random123's answer for counter and key %i", async (word, answer) => {
  const words = [word, word, word, word];
  expect(hex(threefry(words, words))).toBe(answer);

  const space = testSpace();
  const answers = space.buffer('answers', 16);
  const questions = space.upload('questions', new Uint32Array(8).fill(word));
  const files = ['base/random-probe.wgsl', 'base/random.wgsl'];
  await space.run([
    await space.pass({ label: 'probe', files, entry: 'probe', bind: { questions, answers }, workgroups: 1 }),
  ]);
  expect(hex(await space.readWords(answers))).toBe(answer);
});
