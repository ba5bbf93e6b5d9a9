// Moves points that are stored as x, y, z, x, y, z…
export default {
  kernel: './right.wgsl',
  inputs: (size, random) => ({
    points: Float32Array.from({ length: 3 * size }, random),
    params: { shift: [1, 2, 3], count: size },
  }),
  expected: ({ points, params }) => ({
    moved: points.map((value, index) => value + params.shift[index % 3]),
  }),
  launch: (size) => [{ entry: 'main', workgroups: [Math.ceil(size / 64)] }],
};
