import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

/** Each folder of src/, and the folders that it may import. */
const LAYERS = {
  model: [],
  text: ['model'],
  solver: ['model'],
  logic: ['model', 'solver'],
  drawing: ['model'],
  language: ['model', 'text', 'solver', 'logic', 'drawing'],
  worker: ['model', 'solver', 'logic', 'language'],
  board: ['model', 'drawing'],
  cli: ['model', 'text', 'solver', 'logic', 'drawing', 'language', 'library'],
  library: ['model', 'text', 'solver', 'logic', 'drawing', 'language'],
  extension: ['model', 'text', 'solver', 'logic', 'drawing', 'language', 'worker', 'board'],
};

const CORE = ['core', 'model', 'text', 'solver', 'logic', 'drawing', 'language', 'worker'];
/** Files of the core without state or imports to speak of, of which the adapters may have a copy. */
const SMALL_PARTS = [
  'model/(shape|words)',
  'text/(problem|puzzle|write/edits|records/may-hold-block)',
  'logic/scale',
];

function importRules(layer) {
  const closed = Object.keys(LAYERS).filter((to) => to !== layer && !LAYERS[layer].includes(to));
  const patterns = [
    {
      regex: `^(\\.\\./)+(${closed.join('|')})/`,
      message: 'Imports point one way.',
      // These exchange plain data with a layer that they may not call.
      allowTypeImports: ['board', 'drawing', 'language'].includes(layer),
    },
  ];
  if (layer !== 'language') {
    patterns.push({ regex: '/language/(?!(service|tasks)$)', message: 'Use service or tasks.' });
  }
  if (layer === 'extension') {
    const regex = `^(\\.\\./)+(?!(${SMALL_PARTS.join('|')})$)(${CORE.join('|')})(/|$)`;
    const message = 'Ask the language service, which activation does not load.';
    patterns.push({ regex, message, allowTypeImports: true });
  }
  if (layer !== 'extension') patterns.push({ regex: '^vscode$', message: 'Only in extension/.' });
  if (layer !== 'cli') patterns.push({ regex: '^node:', message: 'This also runs in a browser.' });
  return {
    files: [`src/${layer}/**`],
    ignores: ['src/*/desktop.ts', 'src/extension/core.ts'],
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
