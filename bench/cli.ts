// The command line as a whole process: against qqwing, on a long file, and on more cores than one.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fromLine, toLine } from '../src/model/digits';
import { CLASSIC } from '../src/model/rules';
import { grouped } from '../src/model/words';
import { anySolution } from '../src/solver/solve';
import { puzzleList } from './lists';
import { median, report, type Target } from './report';

const CLI = join(__dirname, '..', 'dist', 'cli.js');
const GENERATED = 1000;
const LOGS = 1000;
const PUZZLES_PER_LOG = 10;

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
  const distinct = ourSeconds('filter', '--distinct', saved('list.txt', text));
  report('sudoku filter --distinct: time against check', distinct / seconds, 'times', {
    atMost: 25,
  });
  measureLongFile(saved('long.txt', text.repeat(10)), seconds);
}

function measured(args: readonly string[]): { seconds: number; megabytes: number } {
  const peakFile = join(folder, 'peak.txt');
  const probe = saved(
    'probe.js',
    `process.on('exit', () => require('node:fs').writeFileSync(
      ${JSON.stringify(peakFile)}, String(process.resourceUsage().maxRSS)));`,
  );
  const seconds = secondsOf(process.execPath, [
    '--max-old-space-size=256',
    '--require',
    probe,
    CLI,
    ...args,
  ]);
  return { seconds, megabytes: Number(readFileSync(peakFile, 'utf8')) / 1024 };
}

function measureLongFile(file: string, shortSeconds: number): void {
  const { seconds, megabytes } = measured(['check', file]);
  report('ten times that file: time', seconds / shortSeconds, 'times', { atMost: 12 });
  report('ten times that file: peak memory', megabytes, 'MB', { atMost: 200 });
}

/** Time and memory at ten times the size, in a heap of 256 MB. */
function measureGrowth(): void {
  const { lines } = puzzleList('17-clue.txt');
  const pairs = lines.map((puzzle) => [
    puzzle,
    toLine(anySolution(CLASSIC, fromLine(puzzle)) || []),
  ]);
  const recordsOf = (some: string[][]): object[] =>
    some.map(([puzzle, solution], id) => ({ id, puzzle, solution }));
  const calls: Record<string, (some: string[][]) => string[]> = {
    JSON: (some) => ['check', saved('a.json', JSON.stringify(recordsOf(some), null, 2))],
    CSV: (some) => ['check', saved('a.csv', ['puzzle,solution', ...some.map(String)].join('\n'))],
    'one line': (some) => ['check', saved('a.json', JSON.stringify(recordsOf(some)))],
    'grade, in reverse order': (some) => [
      'grade',
      saved('set.txt', some.map(([puzzle]) => puzzle).join('\n')),
      saved(
        'a.log',
        some
          .map(([, solution]) => solution)
          .reverse()
          .join('\n'),
      ),
    ],
  };
  for (const [name, call] of Object.entries(calls)) {
    const [one, ten] = [0.1, 1].map((share) =>
      measured(call(pairs.slice(0, pairs.length * share))),
    );
    report(`${name}: a tenth of the list`, one.seconds, `s, ${Math.round(one.megabytes)} MB`);
    report('ten times that: time', ten.seconds / one.seconds, 'times', { atMost: 10 });
    report('ten times that: peak memory', ten.megabytes / one.megabytes, 'times', { atMost: 10 });
  }
}

function measureGenerate(): void {
  const seconds = ourSeconds('generate', '--count', String(GENERATED));
  report(`sudoku generate: ${grouped(GENERATED)} puzzles`, seconds, 's');
  compareWithPeer(seconds, ['--generate', String(GENERATED), '--one-line'], { atLeast: 3 });
}

/** Node counts the cores that the process may use, which Linux's `taskset` sets. */
function measureCores(): void {
  if (availableParallelism() < 2 || spawnSync('taskset', ['--version']).error) {
    return console.log('It takes two cores and taskset to compare two cores with one.');
  }
  const { name, lines } = puzzleList('17-clue.txt');
  const call = [process.execPath, CLI, 'rate', saved('list.txt', `${lines.join('\n')}\n`)];
  const [one, two] = ['0', '0,1'].map((cores) => secondsOf('taskset', ['-c', cores, ...call]));
  report(`sudoku rate on one core: ${name}`, one, 's');
  report('speed on two cores', one / two, 'times', { atLeast: 1.6 });
}

function measureGrade(): void {
  const puzzles = puzzleList('top1465.txt').lines.slice(0, PUZZLES_PER_LOG);
  const rowsOf = (line: string): string => line.replace(/./g, '$& ').replace(/.{18}/g, '$&\n');
  const parts = puzzles.map((puzzle) => {
    const solution = toLine(anySolution(CLASSIC, fromLine(puzzle)) || []);
    return `Puzzle:\n${rowsOf(puzzle)}Solution:\n${rowsOf(solution)}Solved in 3 ms\n\n`;
  });
  const logs = Array.from({ length: LOGS }, (_, index) => saved(`${index}.log`, parts.join('')));
  const seconds = ourSeconds('grade', saved('set.txt', puzzles.join('\n')), ...logs);
  report(`sudoku grade: ${grouped(LOGS)} logs of ${PUZZLES_PER_LOG} puzzles`, seconds, 's');
}

try {
  report('sudoku --version', 1000 * ourSeconds('--version'), 'ms');
  measureCheck();
  measureGrowth();
  measureGenerate();
  measureGrade();
  measureCores();
} finally {
  rmSync(folder, { recursive: true });
}
