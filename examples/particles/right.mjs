// One step of falling particles that bounce. Plain objects are packed by the WGSL structs.
const [GRAVITY, STEP] = [-9.8, 0.1];

export default {
  kernel: './right.wgsl',
  inputs: (size, random) => ({
    particles: Array.from({ length: size }, () => ({
      position: [random(), random(), random() - 0.05],
      velocity: [random(), random(), random()],
      bounces: 0,
    })),
    world: { gravity: [0, 0, GRAVITY], step: STEP },
  }),
  expected: ({ particles }) => {
    for (const particle of particles) {
      const { position, velocity } = particle;
      velocity[2] += GRAVITY * STEP;
      if (position[2] < 0) {
        velocity[2] = Math.abs(velocity[2]);
        particle.bounces++;
      }
      particle.position = position.map((along, axis) => along + velocity[axis] * STEP);
    }
    return { particles };
  },
  launch: (size) => [{ entry: 'main', workgroups: [Math.ceil(size / 32)], constants: { THREADS: 32 } }],
  maxSize: 5000,
};
