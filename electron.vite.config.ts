import { chmodSync, readFileSync } from 'node:fs';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';
import ts from 'typescript';
import type { Plugin } from 'vite';

// The licences of the libraries and fonts that are bundled ship beside them.
const license = { fileName: 'LICENSES.md' };

/** The types of the package's exports: api.ts and what it names. */
const apiTypes: Plugin = {
  name: 'api-types',
  generateBundle() {
    for (const file of ['main/api', 'protocol/case', 'protocol/finding']) {
      const { outputText } = ts.transpileDeclaration(readFileSync(`src/${file}.ts`, 'utf8'), {});
      this.emitFile({
        type: 'asset',
        fileName: `types/${file}.d.ts`,
        source: outputText.replaceAll(".ts';", ".js';"),
      });
    }
  },
};

/** npm marks the command as executable only when it links it, and each build writes it anew. */
const executableCli: Plugin = {
  name: 'executable-cli',
  writeBundle: ({ dir }) => chmodSync(`${dir}/cli.js`, 0o755),
};

export default defineConfig({
  main: {
    plugins: [apiTypes, executableCli],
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
          api: 'src/main/api.ts',
          'case-runner': 'src/main/engine/check/runner.ts',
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
