// Installs the dependencies if any is missing. Plain JavaScript, as it runs on a fresh clone.
const { execSync } = require('node:child_process');
const { existsSync } = require('node:fs');
const { join } = require('node:path');
const { devDependencies } = require('../package.json');

const root = join(__dirname, '..');
const isInstalled = (name) => existsSync(join(root, 'node_modules', name, 'package.json'));

if (!Object.keys(devDependencies).every(isInstalled)) {
  if (process.env.npm_config_global && !process.env.npm_config_install_links) {
    // From a git URL, npm would install a link to a clone that it then deletes, and report success.
    console.error('To install this globally from its sources, add --install-links.');
    process.exit(1);
  }
  // Some tools ask for a newer Node than they need, and npm would warn of each.
  const quiet = '--no-audit --no-fund --loglevel=error';
  // A global install from git, which is what pre-commit does, hands its `--global` down to here.
  execSync(`npm ci --global=false --include=dev --ignore-scripts ${quiet}`, {
    cwd: root,
    stdio: 'inherit',
  });
}
