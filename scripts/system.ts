import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import spawn from 'cross-spawn';
import { onExit } from 'signal-exit';
import which from 'which';

export const ROOT = join(__dirname, '..');

/** A new folder that lasts as long as this process. */
export function scratchFolder(): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'sudoku-')));
  // Last, so that the programs that write there have been stopped.
  onExit(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }), {
    alwaysLast: true,
  });
  return folder;
}

/** The path of the first of these programs that is installed. */
export function findOnPath(...programs: string[]): string | undefined {
  return programs.flatMap((program) => which.sync(program, { nothrow: true }) ?? []).at(0);
}

interface RunOptions {
  /** Shows the program's output only if it fails. */
  quiet?: boolean;
  env?: NodeJS.ProcessEnv;
}

/** Runs a program to its end, and throws if it fails. */
export function run(program: string, args: string[], { quiet, env }: RunOptions = {}): void {
  const stdio = quiet ? 'pipe' : 'inherit';
  const ended = spawn.sync(program, args, { cwd: ROOT, env, stdio, encoding: 'utf8' });
  if (ended.error) throw ended.error;
  if (ended.status === 0) return;
  const output = quiet ? `\n${ended.stdout}${ended.stderr}` : '';
  throw new Error(`${program} ended with ${ended.status ?? ended.signal}.${output}`);
}

/** Runs an installer. Its failure is reported and not thrown, as there are other ways to go on. */
export function tryToInstall(what: string, install: () => void): void {
  console.log(`Installing ${what}`);
  try {
    install();
  } catch (error) {
    console.error(`Could not install ${what}: ${messageOf(error)}`);
  }
}

/** Runs a script's body, and ends the process with its exit code or its error's message. */
export function runScript(main: () => Promise<number>): void {
  main().then(process.exit, (error: unknown) => {
    console.error(messageOf(error));
    process.exit(1);
  });
}

function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
