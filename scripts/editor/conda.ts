import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { findOnPath, run, tryToInstall } from '../system';

const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'sudoku-vscode');

/** A conda-forge package, in a folder of its own in the user's cache. */
export class CondaPackage {
  /** The full paths of the files that are needed from it. */
  readonly files: string[];
  private readonly prefix: string;

  constructor(
    private readonly name: string,
    private readonly version: string,
    files: readonly string[],
  ) {
    this.prefix = join(CACHE, `${name}-${version}`);
    this.files = files.map((file) => join(this.prefix, file));
  }

  get isInstalled(): boolean {
    return this.files.every((file) => existsSync(file));
  }

  /** Installs it if it is missing and micromamba is there. */
  obtain(): void {
    const micromamba = process.platform === 'win32' ? undefined : findOnPath('micromamba');
    if (!micromamba || this.isInstalled) return;
    const [wanted, { prefix }] = [`${this.name}=${this.version}`, this];
    tryToInstall(`${wanted} in ${prefix}`, () =>
      run(micromamba, ['create', '--yes', '--quiet', '-p', prefix, '-c', 'conda-forge', wanted]),
    );
  }
}
