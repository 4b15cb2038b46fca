// Installs the dependencies if any is missing. Plain JavaScript, as it runs on a fresh clone.
const { execSync } = require('node:child_process');
const { existsSync } = require('node:fs');
const { join } = require('node:path');
const { devDependencies } = require('../package.json');

const root = join(__dirname, '..');
const isInstalled = (name) => existsSync(join(root, 'node_modules', name, 'package.json'));

if (!Object.keys(devDependencies).every(isInstalled)) {
  // Some tools ask for a newer Node than they need, and npm would warn of each.
  execSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error', {
    cwd: root,
    stdio: 'inherit',
  });
}
