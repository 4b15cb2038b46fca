import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';

export const ROOT = join(__dirname, '..');

const cleanups: (() => void)[] = [];

/** Runs `cleanup` when this process ends, even by a signal; the latest runs first. */
export function atExit(cleanup: () => void): void {
  if (cleanups.unshift(cleanup) > 1) return;
  process.on('exit', () => cleanups.forEach((run) => run()));
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
}

/** A new folder that lasts as long as this process. */
export function scratchFolder(): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'sudoku-')));
  atExit(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

export function findOnPath(...programs: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const endings = process.platform === 'win32' ? ['.exe', '.cmd'] : [''];
  return programs
    .flatMap((program) => endings.map((ending) => program + ending))
    .flatMap((file) => folders.map((folder) => join(folder, file)))
    .find((path) => existsSync(path));
}

/** Runs a program to its end, showing its output, and throws if it fails. */
export function run(program: string, args: string[]): void {
  // Windows starts a .cmd file through its shell only.
  const shell = program.endsWith('.cmd');
  const quote = (word: string): string => (shell ? `"${word}"` : word);
  execFileSync(quote(program), args.map(quote), { cwd: ROOT, stdio: 'inherit', shell });
}

/** Runs a script's body, and ends the process with its exit code or a one-line error. */
export function runScript(main: () => Promise<number>): void {
  main().then(process.exit, (error: unknown) => {
    console.error(error instanceof Error ? error.message : error);
    process.exit(1);
  });
}
