// Adds a step to every counter in place, four counters a thread.
export default {
  kernel: './right.wgsl',
  inputs: (size, random) => ({
    counters: Uint32Array.from({ length: size }, () => random() * 1000),
    params: { count: size, step: 7 },
  }),
  expected: ({ counters, params }) => ({ counters: counters.map((counter) => counter + params.step) }),
  launch: (size) => [{ entry: 'main', workgroups: [Math.ceil(size / 256)] }],
  minSize: 4,
};
