import { analyse, type Analysis } from '../language/checking/analysis';
import { explain } from '../language/features/explanation';
import { formattingTasks } from '../language/features/format';
import { planHint } from '../language/features/hints';
import { generate } from '../logic/generate';
import { rate, type Level } from '../logic/rating';
import { fromLine, type Digits } from '../model/digits';
import { seededRandom } from '../logic/random';
import { solveClassic as solve } from '../solver/classic/solve';

/** Short enough that an edit's own search never waits long behind a collection's. */
const BATCH_MILLISECONDS = 30;

/** Analyses positions in order, and returns as many as fit in the time of one batch. */
function analyseSome(positions: readonly (readonly [givens: string, grid: string])[]): Analysis[] {
  const deadline = performance.now() + BATCH_MILLISECONDS;
  const analyses: Analysis[] = [];
  for (const [givensLine, gridLine] of positions) {
    const givens = fromLine(givensLine);
    analyses.push(analyse(givens, gridLine === givensLine ? givens : fromLine(gridLine)));
    if (performance.now() > deadline) break;
  }
  return analyses;
}

/** Everything that searches or rewrites a whole file, and so must not run on the editor's thread. */
export const tasks = {
  analyseSome,
  solve,
  rate,
  planHint,
  explain,
  ...formattingTasks,
  generate: (seed: string, level: Level): Digits => generate(seededRandom(seed), level),
};

type Local = typeof tasks;

/** The tasks as their caller on another thread sees them. */
export type Tasks = {
  [Name in keyof Local]: (...args: Parameters<Local[Name]>) => Promise<ReturnType<Local[Name]>>;
};
