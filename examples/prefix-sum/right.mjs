// Running totals, in two passes: within each workgroup, then across them through the scratch buffer `totals`.
export default {
  kernel: './right.wgsl',
  inputs: (size, random) => ({
    values: Uint32Array.from({ length: size }, () => 1 + random() * 100),
    totals: new Uint32Array(Math.ceil(size / 64)),
  }),
  expected: ({ values }) => {
    let sum = 0;
    return { sums: values.map((value) => (sum += value)) };
  },
  launch: (size) => ['scan', 'carry'].map((entry) => ({ entry, workgroups: [Math.ceil(size / 64)] })),
  maxSize: 10_000,
};
