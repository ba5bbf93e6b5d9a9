// Transposes a matrix of 5 rows and `size` columns.
const ROWS = 5;

export default {
  kernel: './right.wgsl',
  inputs: (size, random) => ({
    matrix: Float32Array.from({ length: ROWS * size }, random),
    shape: [size, ROWS],
  }),
  expected: ({ matrix }, size) => ({
    transposed: matrix.map((_, index) => matrix[(index % ROWS) * size + Math.floor(index / ROWS)]),
  }),
  launch: (size) => [{ entry: 'main', workgroups: [Math.ceil(size / 8), Math.ceil(ROWS / 8)] }],
  maxSize: 20_000,
};
