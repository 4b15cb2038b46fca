// The command line as a whole process: against qqwing, and on a file ten times as long.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { grouped } from '../src/model/words';
import { puzzleList } from './lists';
import { median, report, type Target } from './report';

const CLI = join(__dirname, '..', 'dist', 'cli.js');
const GENERATED = 1000;

const folder = mkdtempSync(join(tmpdir(), 'sudoku-bench-'));
const hasPeer = !spawnSync('qqwing', ['--version']).error;

function saved(name: string, text: string): string {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

function secondsOf(command: string, args: readonly string[], input?: string): number {
  const start = performance.now();
  const { status } = spawnSync(command, args, { input, stdio: ['pipe', 'ignore', 'inherit'] });
  if (status !== 0) throw new Error(`${command} ${args.join(' ')} exited with ${status}.`);
  return (performance.now() - start) / 1000;
}

/** The median of three runs. */
function ourSeconds(...args: string[]): number {
  return median([1, 2, 3].map(() => secondsOf(process.execPath, [CLI, ...args])));
}

function compareWithPeer(
  ours: number,
  args: readonly string[],
  target?: Target,
  input?: string,
): void {
  if (!hasPeer) return console.log('qqwing is not installed, so there is no comparison.');
  const theirs = secondsOf('qqwing', args, input);
  report(`qqwing ${args.join(' ')}`, theirs, 's');
  report('ratio', theirs / ours, 'times', target);
}

function measureCheck(): void {
  const { name, lines } = puzzleList('17-clue.txt');
  const text = `${lines.join('\n')}\n`;
  const seconds = ourSeconds('check', saved('list.txt', text));
  report(`sudoku check: ${name}`, seconds, 's');
  // The target is set for the public list only.
  const target = name === '17-clue.txt' ? { atLeast: 10 } : undefined;
  compareWithPeer(seconds, ['--solve', '--count-solutions', '--one-line'], target, text);
  measureLongFile(saved('long.txt', text.repeat(10)), seconds);
}

function measureLongFile(file: string, shortSeconds: number): void {
  const peakFile = join(folder, 'peak.txt');
  const probe = saved(
    'probe.js',
    `process.on('exit', () => require('node:fs').writeFileSync(
      ${JSON.stringify(peakFile)}, String(process.resourceUsage().maxRSS)));`,
  );
  const seconds = secondsOf(process.execPath, ['--require', probe, CLI, 'check', file]);
  const megabytes = Number(readFileSync(peakFile, 'utf8')) / 1024;
  report('ten times that file: time', seconds / shortSeconds, 'times', { atMost: 12 });
  report('ten times that file: peak memory', megabytes, 'MB', { atMost: 200 });
}

function measureGenerate(): void {
  const seconds = ourSeconds('generate', '--count', String(GENERATED));
  report(`sudoku generate: ${grouped(GENERATED)} puzzles`, seconds, 's');
  compareWithPeer(seconds, ['--generate', String(GENERATED), '--one-line'], { atLeast: 3 });
}

try {
  report('sudoku --version', 1000 * ourSeconds('--version'), 'ms');
  measureCheck();
  measureGenerate();
} finally {
  rmSync(folder, { recursive: true });
}
