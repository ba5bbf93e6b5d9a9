// Replaces negative values with zero.
export default {
  kernel: './right.wgsl',
  inputs: (size, random) => ({ values: Float32Array.from({ length: size }, () => random() - 0.5) }),
  expected: ({ values }) => ({ rectified: values.map((value) => Math.max(value, 0)) }),
  launch: (size) => [{ entry: 'main', workgroups: [Math.ceil(size / 64)] }],
};
