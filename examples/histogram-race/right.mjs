// Counts values into 16 bins. The bins are in inputs too, because the program clears them before each run.
export default {
  kernel: './right.wgsl',
  inputs: (size, random) => ({
    values: Uint32Array.from({ length: size }, () => random() * 16),
    bins: new Uint32Array(16),
  }),
  expected: ({ values, bins }) => {
    for (const value of values) bins[value]++;
    return { bins };
  },
  launch: (size) => [{ entry: 'main', workgroups: [Math.ceil(size / 64)] }],
  maxSize: 300_000,
};
