import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['kernels/**/*.test.ts', 'src/**/*.test.ts', 'bench/**/*.test.ts'],
    // The software adapter already uses every core, and files that share a process share its compiled kernels.
    fileParallelism: false,
    isolate: false,
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
