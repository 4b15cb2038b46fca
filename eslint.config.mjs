import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import importX from 'eslint-plugin-import-x';
import tseslint from 'typescript-eslint';

const BASE = ['model', 'text', 'solver', 'logic', 'drawing'];
const SERVICES = ['language', 'play', 'setting'];

/** Each folder of src/, and the folders that it may import. */
const LAYERS = {
  model: [],
  text: ['model'],
  solver: ['model'],
  logic: ['model', 'solver'],
  drawing: ['model'],
  language: BASE,
  play: [...BASE, 'language'],
  setting: [...BASE, 'language'],
  services: [...BASE, ...SERVICES],
  worker: ['language', 'services'],
  board: ['model', 'drawing'],
  library: [...BASE, ...SERVICES],
  lsp: [...BASE, ...SERVICES, 'services', 'worker'],
  cli: [...BASE, ...SERVICES, 'library', 'lsp'],
  extension: [...BASE, ...SERVICES, 'services', 'worker'],
};

const CORE = ['core', ...BASE, ...SERVICES, 'worker'];
/** Files of the core without state or imports to speak of, of which the adapters may have a copy. */
const SMALL_PARTS = [
  'model/(shape|words)',
  'text/(problem|puzzle|write/edits|records/may-hold-block)',
  'logic/scale',
  'drawing/tints',
];

function importRules(layer) {
  const closed = Object.keys(LAYERS).filter((to) => to !== layer && !LAYERS[layer].includes(to));
  const patterns = [
    {
      regex: `^(\\.\\./)+(${closed.join('|')})/`,
      message: 'Imports point one way.',
      // These exchange plain data with a layer that they may not call.
      allowTypeImports: ['board', 'drawing'].includes(layer),
    },
  ];
  if (layer === 'extension') {
    const regex = `^(\\.\\./)+(?!(${SMALL_PARTS.join('|')})$)(${CORE.join('|')})(/|$)`;
    const message = 'Ask a service, which activation does not load.';
    patterns.push({ regex, message, allowTypeImports: true });
  }
  if (layer !== 'extension') patterns.push({ regex: '^vscode$', message: 'Only in extension/.' });
  if (layer !== 'cli' && layer !== 'lsp')
    patterns.push({ regex: '^node:', message: 'This also runs in a browser.' });
  return {
    files: [`src/${layer}/**`],
    ignores: ['src/*/*desktop.ts', 'src/extension/core.ts'],
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
}

export default defineConfig(
  { ignores: ['dist', 'out', '.vscode-test'] },
  js.configs.recommended,
  tseslint.configs.strict,
  {
    files: ['src/**/*.{ts,tsx}'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { 'import-x': importX },
    settings: importX.flatConfigs.typescript.settings,
    rules: { 'import-x/no-cycle': ['error', { ignoreExternal: true }] },
  },
  {
    files: ['{src,scripts,bench}/**/*.{ts,tsx}'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  ...Object.keys(LAYERS).map(importRules),
  {
    files: ['src/model/{sudoku,sudoku-input,unique-array,linear-node}.ts'],
    rules: { 'max-lines-per-function': ['error', { max: 24 }] },
  },
  {
    files: ['test/**'],
    rules: { '@typescript-eslint/no-non-null-assertion': 'off' },
  },
  {
    files: ['**/*.js'],
    languageOptions: {
      sourceType: 'commonjs',
      globals: { process: 'readonly', console: 'readonly', __dirname: 'readonly' },
    },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
);
