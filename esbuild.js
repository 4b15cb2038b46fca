// Bundles every entry point into dist/. With --watch, it keeps doing so, with source maps.
const { execFileSync } = require('node:child_process');
const { mkdirSync, readdirSync, readFileSync, writeFileSync } = require('node:fs');
const { basename, dirname, join } = require('node:path');
const esbuild = require('esbuild');

const watch = process.argv.includes('--watch');
const node = { platform: 'node', format: 'cjs', target: 'node20' };
const browser = { platform: 'browser', format: 'iife', target: 'es2022' };

/** Only records need these. */
const PARSERS = ['jsonc-parser/lib/esm/main.js', 'markdown-it', 'papaparse'];
const partName = (path) => (path.startsWith('jsonc') ? 'jsonc' : basename(path));

/**
 * Each subcommand is a file with its own copy of the core. In one bundle, every start would parse
 * them all, and esbuild's wrappers for code that runs on first use slow the solver by a third.
 */
const CLI_PARTS = [
  ...readdirSync(join(__dirname, 'src/cli/commands')).map(
    (file) => `./src/cli/commands/${basename(file, '.ts')}`,
  ),
  // These have state, which all must share.
  './src/cli/io/output',
  './src/cli/io/progress',
  // The pool's threads load this.
  './src/cli/assessing/assess',
  // Few runs need these.
  ...PARSERS,
  './src/cli/reports/github',
  './src/cli/reports/junit',
  'cli-progress',
  'tinyglobby',
  'tinypool',
  'write-file-atomic',
  dirname(require.resolve('iconv-lite/encodings')),
];

const EXTENSION_PARTS = ['./src/extension/core', ...PARSERS];

/** Leaves the parts out of a bundle, which loads them from a folder when it needs them. */
function loadFrom(folder, parts) {
  const fullName = (from, path) => (path.startsWith('.') ? join(from, path) : path);
  const names = new Set(parts.map((part) => fullName(__dirname, part)));
  return {
    name: 'load-parts',
    setup(build) {
      build.onResolve({ filter: /^/ }, ({ path, resolveDir, kind }) =>
        kind !== 'entry-point' && names.has(fullName(resolveDir, path))
          ? { path: `${folder}/${partName(path)}.js`, external: true }
          : undefined,
      );
    },
  };
}

/** A bundle, and one for each of its parts in a folder beside it. */
function inParts(folder, parts, { plugins = [], ...options }) {
  const split = { ...node, supported: { 'dynamic-import': false }, ...options };
  const entryPoints = parts.map((part) => ({
    // A part is loaded with `require`, so a library must be the build that `require` would get.
    in: part.startsWith('.') ? part : require.resolve(part),
    out: `${folder}/${partName(part)}`,
  }));
  return [
    { ...split, plugins: [...plugins, loadFrom(`./${folder}`, parts)] },
    { ...split, plugins: [...plugins, loadFrom('.', parts)], entryPoints },
  ];
}

/** Otherwise each of some forty files would load and copy all of the editor's API, at activation. */
const loadVscodeOnce = {
  name: 'load-vscode-once',
  setup(build) {
    build.onResolve({ filter: /^vscode$/ }, ({ path, namespace }) =>
      namespace === 'once' ? { path, external: true } : { path, namespace: 'once' },
    );
    build.onLoad({ filter: /^/, namespace: 'once' }, () => {
      const types = readFileSync(require.resolve('@types/vscode/index.d.ts'), 'utf8');
      const names = new Set(types.match(/(?<=^\texport (?:class|enum|namespace) )\w+/gm));
      const lines = [...names].map(
        (name) => `export const ${name} = /* @__PURE__ */ get('${name}');`,
      );
      return {
        contents: ["const api = require('vscode'), get = (name) => api[name];", ...lines].join(
          '\n',
        ),
      };
    });
  },
};

const BUNDLES = [
  // The web host loads one file only. There, the parts are parsed at the start and run on use.
  ...inParts('parts', EXTENSION_PARTS, {
    entryPoints: { extension: 'src/extension/desktop.ts' },
    plugins: [loadVscodeOnce],
  }),
  { ...node, entryPoints: { worker: 'src/worker/desktop.ts' } },
  { ...browser, entryPoints: { 'worker-web': 'src/worker/web.ts' } },
  { ...browser, format: 'cjs', entryPoints: { 'extension-web': 'src/extension/web.ts' } },
  {
    ...browser,
    entryPoints: [
      { in: 'src/board/main.tsx', out: 'board' },
      { in: 'src/board/styles/board.css', out: 'board' },
    ],
  },
  ...inParts('cli', CLI_PARTS, {
    entryPoints: { cli: 'src/cli/main.ts' },
    // iconv-lite's tables for East Asian encodings are never used.
    external: ['./tables/*'],
    // Libraries that are ES modules ask for their own address, which CommonJS has to supply.
    define: { 'import.meta.url': 'bundleUrl' },
    banner: { js: "'use strict';const bundleUrl = require('url').pathToFileURL(__filename).href;" },
  }),
  // tinypool starts its threads from this path beside itself.
  {
    ...node,
    entryPoints: { 'cli/entry/worker': join(require.resolve('tinypool'), '../entry/worker.js') },
  },
  // The library keeps its names, for its users' stack traces.
  { ...node, minify: false, entryPoints: { index: 'src/index.ts' } },
];

async function bundle(options) {
  const context = await esbuild.context({
    absWorkingDir: __dirname,
    bundle: true,
    outdir: 'dist',
    plugins: [loadVscodeOnce],
    minify: !watch,
    sourcemap: watch,
    logLevel: watch ? 'info' : 'warning',
    ...options,
  });
  if (watch) return context.watch();
  await context.rebuild().finally(() => context.dispose());
}

function writeDeclarations() {
  const tsc = require.resolve('typescript/bin/tsc');
  execFileSync(process.execPath, [tsc, '-p', 'tsconfig.library.json'], {
    cwd: __dirname,
    stdio: 'inherit',
  });
}

/** The Extensions page shows no local picture and follows no local link, so its README has none. */
function writeReadme() {
  const readme = readFileSync(join(__dirname, 'README.md'), 'utf8')
    .replace(/^!\[.*\n\n/gm, '')
    .replace(/^## Manual\n[^]*/m, '')
    .replace(/\[([^\]]+)\]\((?!https:)[^)]+\)/g, '$1');
  mkdirSync(join(__dirname, 'dist'), { recursive: true });
  writeFileSync(join(__dirname, 'dist', 'README.md'), readme);
}

Promise.all(BUNDLES.map(bundle))
  .then(writeReadme)
  .then(writeDeclarations)
  .catch((error) => {
    console.error(error.message);
    process.exit(1);
  });
