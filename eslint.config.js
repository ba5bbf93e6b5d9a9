import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const forbid = (message, ...regexes) => ({
  'no-restricted-imports': ['error', { patterns: regexes.map((regex) => ({ regex, message })) }],
});
const ONE_WAY =
  'Imports go one way: renderer → protocol ← main → kernels. Only the desktop shell uses electron.';
const ELECTRON = '^electron$';

export default defineConfig(
  globalIgnores(['out', '.*/', 'test-results', 'playwright-report']),
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  { files: ['kernels/**'], rules: forbid(ONE_WAY, '/src/', ELECTRON) },
  { files: ['src/protocol/**'], rules: forbid(ONE_WAY, '^\\.\\./', '^node:', ELECTRON) },
  { files: ['src/renderer/**'], rules: forbid(ONE_WAY, '\\./(main|kernels|preload)/', '^node:', ELECTRON) },
  { files: ['src/main/**'], rules: forbid(ONE_WAY, '\\./renderer/', ELECTRON) },
  { files: ['src/main/index.ts', 'src/main/desktop/**'], rules: forbid(ONE_WAY, '\\./(renderer|kernels)/') },
);
