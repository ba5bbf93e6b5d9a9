// Doubles every value, with a launch that never grows past 32 × 256 threads.
export default {
  kernel: './right.wgsl',
  inputs: (size, random) => ({ values: Float32Array.from({ length: size }, random) }),
  expected: ({ values }) => ({ doubled: values.map((value) => value * 2) }),
  launch: (size) => [{ entry: 'main', workgroups: [Math.min(32, Math.ceil(size / 256))] }],
};
