import { defineConfig } from 'vite';

// Everything but Dawn is bundled, so that out/bench runs on a GPU host with only the production dependencies.
export default defineConfig({
  logLevel: 'warn',
  ssr: { external: ['webgpu'], noExternal: true },
  build: { ssr: 'bench/index.ts', outDir: 'out/bench', target: 'node20' },
});
