// Bundles every entry point into dist/. With --watch, it keeps doing so, with source maps.
const { execFileSync } = require('node:child_process');
const { readFileSync } = require('node:fs');
const { join } = require('node:path');
const esbuild = require('esbuild');

const watch = process.argv.includes('--watch');
const node = { platform: 'node', format: 'cjs', target: 'node20' };
const browser = { platform: 'browser', format: 'iife', target: 'es2022' };

/** Libraries that few runs of the command line need, by how they are imported. */
const CLI_PARTS = {
  'cli-progress': 'cli-progress',
  tinyglobby: 'tinyglobby',
  tinypool: 'tinypool',
  'write-file-atomic': 'write-file-atomic',
  '../encodings': 'iconv-lite/encodings',
};

/** Leaves parts to files of their own in a folder, so that a start need not parse their text. */
function loadOnUse(folder, parts) {
  return {
    name: 'load-on-use',
    setup(build) {
      build.onResolve({ filter: /^/ }, ({ path, kind }) => {
        if (kind === 'entry-point' || !Object.hasOwn(parts, path)) return undefined;
        return { path: `./${folder}/${parts[path]}.js`, external: true };
      });
    },
  };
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
  {
    ...node,
    entryPoints: {
      extension: 'src/extension/desktop.ts',
      worker: 'src/worker/desktop.ts',
      'parts/core': 'src/extension/core.ts',
      'parts/markdown-it': require.resolve('markdown-it'),
    },
    supported: { 'dynamic-import': false },
    // The web host loads one file only. There, these parts are parsed at the start and run on use.
    plugins: [
      loadVscodeOnce,
      loadOnUse('parts', { '../core': 'core', 'markdown-it': 'markdown-it' }),
    ],
  },
  { ...browser, entryPoints: { 'worker-web': 'src/worker/web.ts' } },
  { ...browser, format: 'cjs', entryPoints: { 'extension-web': 'src/extension/web.ts' } },
  {
    ...browser,
    entryPoints: [
      { in: 'src/board/main.tsx', out: 'board' },
      { in: 'src/board/styles/board.css', out: 'board' },
    ],
  },
  {
    ...node,
    entryPoints: {
      cli: 'src/cli/main.ts',
      ...Object.fromEntries(Object.values(CLI_PARTS).map((name) => [`cli/${name}`, name])),
      // tinypool starts its threads from this path beside itself, and they load the next.
      'cli/entry/worker': join(require.resolve('tinypool'), '../entry/worker.js'),
      'cli/assess': 'src/cli/assessing/assess.ts',
    },
    plugins: [loadOnUse('cli', CLI_PARTS)],
    supported: { 'dynamic-import': false },
    // iconv-lite's tables for East Asian encodings are never used.
    external: ['./tables/*'],
    // Libraries that are ES modules ask for their own address, which CommonJS has to supply.
    define: { 'import.meta.url': 'bundleUrl' },
    banner: { js: "'use strict';const bundleUrl = require('url').pathToFileURL(__filename).href;" },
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

Promise.all(BUNDLES.map(bundle))
  .then(writeDeclarations)
  .catch((error) => {
    console.error(error.message);
    process.exit(1);
  });
