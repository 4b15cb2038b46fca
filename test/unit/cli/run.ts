import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer, text } from 'node:stream/consumers';

export const ROOT = join(__dirname, '../../..');
export const CLI = join(ROOT, 'dist/cli.js');

export const PUZZLE =
  '....2..46..2...8..349.7.....1.4..6....6.9.2....4..3.7.....1.562..5...3..82..3....';
export const SOLUTION =
  '158329746762154839349876125917482653536791284284563971473918562695247318821635497';
export const AMBIGUOUS = '1'.padEnd(81, '.');
export const CLASHING = '11'.padEnd(81, '.');
export const IMPOSSIBLE = '.234567891'.padEnd(81, '.');
export const TOO_SHORT = PUZZLE.slice(1);

export const lines = (...texts: string[]) => texts.map((line) => `${line}\n`).join('');
export const rows = (line: string) => line.match(/.{9}/g)!;
export const withCell = (line: string, cell: number, value: string) =>
  line.slice(0, cell) + value + line.slice(cell + 1);

export function records(stdout: string) {
  return stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
}

/** Gives each test of a suite an empty folder, in which it runs the built command line. */
export function useFolder() {
  let folder = '';
  beforeEach(() => (folder = mkdtempSync(join(tmpdir(), 'sudoku-cli-'))));
  afterEach(() => rmSync(folder, { recursive: true }));

  const path = (name: string) => join(folder, name);
  const startWith = (nodeOptions: string[], ...args: string[]) =>
    spawn(process.execPath, [...nodeOptions, CLI, ...args], { cwd: folder });
  const start = (...args: string[]) => startWith([], ...args);

  function save(files: Record<string, string | Buffer>) {
    for (const [name, content] of Object.entries(files)) writeFileSync(path(name), content);
  }

  async function sudoku(args: string | string[], input: string | Buffer = '') {
    const child = start(...(typeof args === 'string' ? args.split(' ') : args));
    // A wrong call ends before it has read its input.
    child.stdin.on('error', () => {}).end(input);
    const [bytes, stderr, [code]] = await Promise.all([
      buffer(child.stdout),
      text(child.stderr),
      once(child, 'close'),
    ]);
    return { code, stdout: bytes.toString(), stderr, bytes };
  }

  return { path, save, start, startWith, sudoku };
}
