// Converts floats to u32. Those too large for it should give its maximum.
export default {
  kernel: './right.wgsl',
  inputs: (size, random) => ({ values: Float32Array.from({ length: size }, () => 2 ** (34 * random())) }),
  expected: ({ values }) => ({
    converted: Uint32Array.from(values, (value) => Math.min(value, 2 ** 32 - 1)),
  }),
  launch: (size) => [{ entry: 'main', workgroups: [Math.ceil(size / 64)] }],
};
