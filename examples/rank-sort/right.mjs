// Sorts by counting, for each key, the keys that go before it.
export default {
  kernel: './right.wgsl',
  inputs: (size, random) => ({ keys: Uint32Array.from({ length: size }, () => random() * 500) }),
  expected: ({ keys }) => ({ sorted: keys.toSorted() }),
  launch: (size) => [{ entry: 'main', workgroups: [Math.ceil(size / 64)] }],
  maxSize: 1500,
};
