import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';

// The licences of the libraries and fonts that are bundled ship beside them.
const license = { fileName: 'LICENSES.md' };

export default defineConfig({
  main: {
    build: {
      target: 'node20',
      license,
      rolldownOptions: {
        output: {
          banner: ({ name }) => (name === 'cli' ? '#!/usr/bin/env node' : ''),
          // Beside the entries, so that any module finds the others from its own address.
          chunkFileNames: '[name]-[hash].js',
        },
        input: {
          index: 'src/main/index.ts',
          cli: 'src/main/cli/index.ts',
          engine: 'src/main/engine/index.ts',
          watchdog: 'src/main/engine/watchdog/thread.ts',
        },
      },
    },
  },
  preload: {
    // A sandboxed window can load only a CommonJS preload.
    build: { rolldownOptions: { output: { format: 'cjs', entryFileNames: '[name].cjs' } } },
  },
  renderer: { plugins: [svelte({ configFile: false })], build: { minify: true, license } },
});
