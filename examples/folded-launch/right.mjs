// The length of each row of four numbers, with a workgroup a row. Past 65,535 rows the launch is folded.
export default {
  kernel: './right.wgsl',
  inputs: (size, random) => ({ rows: Float32Array.from({ length: 4 * size }, random) }),
  expected: ({ rows }, size) => ({
    lengths: Array.from({ length: size }, (_, row) =>
      Math.hypot(rows[4 * row], rows[4 * row + 1], rows[4 * row + 2], rows[4 * row + 3]),
    ),
  }),
  launch: (size) => [{ entry: 'main', workgroups: [Math.min(size, 65_535), Math.ceil(size / 65_535)] }],
  maxSize: 70_000,
};
