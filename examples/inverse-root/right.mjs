// 1 / √x from a first guess made of the float's bits, refined by Newton's method.
export default {
  kernel: './right.wgsl',
  inputs: (size, random) => ({ values: Float32Array.from({ length: size }, () => 1 + 99 * random()) }),
  expected: ({ values }) => ({ roots: values.map((value) => 1 / Math.sqrt(value)) }),
  launch: (size) => [{ entry: 'main', workgroups: [Math.ceil(size / 64)] }],
};
