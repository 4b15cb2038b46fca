/** Sukaku Explainer as a peer. `SUKAKU_EXPLAINER` is its jar, or a class path. */
import { execFileSync } from 'node:child_process';
import { toLine, type Digits } from '../src/model/digits';

export const EXPLAINER = process.env.SUKAKU_EXPLAINER;

/** Its ratings, on one core, and the milliseconds that they took beyond starting Java. */
export function rateWithExplainer(puzzles: readonly Digits[]): { ratings: number[]; time: number } {
  const idle = run([]).time;
  const { output, time } = run(puzzles);
  return { ratings: output.trim().split(/\s+/).map(Number), time: time - idle };
}

function run(puzzles: readonly Digits[]): { output: string; time: number } {
  const options = ['--threads=1', '--format=%r', '--input=-'];
  const input = puzzles.map((givens) => `${toLine(givens)}\n`).join('');
  const start = performance.now();
  const output = execFileSync(
    'java',
    ['-cp', EXPLAINER ?? '', 'diuf.sudoku.test.serate', ...options],
    {
      input,
      encoding: 'utf8',
    },
  );
  return { output, time: performance.now() - start };
}
