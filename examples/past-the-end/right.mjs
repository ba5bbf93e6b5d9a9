// Squares every value. The count comes in a uniform.
export default {
  kernel: './right.wgsl',
  inputs: (size, random) => ({ values: Float32Array.from({ length: size }, random), count: size }),
  expected: ({ values }) => ({ squares: values.map((value) => value * value) }),
  launch: (size) => [{ entry: 'main', workgroups: [Math.ceil(size / 64)] }],
};
