/** Solve and Explain Solution. */
import { CUT_SHORT, describeSolutions } from '../language/checking/search-words';
import { describeBrokenRules } from '../model/conflict-words';
import { blankGrid } from '../model/digits';
import type { Position } from '../model/position';
import type { Solutions } from '../solver/solve';
import type { Topic } from './explanation';
import type { PlayCore } from './service';

/** What Solve goes on with: a position to write, perhaps after a question, or else a message. */
export type Solving =
  | { readonly solved: Position; readonly question?: string }
  | { readonly message: string; readonly isFailure: boolean };

/** Solves the givens. Of several solutions, it prefers one that keeps the player's entries. */
export async function solveForPlayer(
  { searcher }: PlayCore,
  position: Position,
  signal?: AbortSignal,
): Promise<Solving> {
  const { rules, givens, grid } = position;
  if (isGivenInFull(position))
    return { message: 'This grid has no empty cell to solve.', isFailure: false };
  const found = await searcher.run((tasks) => tasks.solve(rules, givens), { signal });
  const text = describe(position, found);
  if (!found?.count) return { message: `${text} Nothing was changed.`, isFailure: true };
  const entered = grid.map((digit, cell) => givens[cell] || digit);
  const played =
    found.count === 2 && grid !== givens
      ? await searcher.run((tasks) => tasks.solve(rules, entered), { signal })
      : undefined;
  const { solution } = played?.count ? played : found;
  const solved = { ...position, grid: solution, marks: blankGrid(rules.shape.size) };
  return { solved, question: found.count === 2 ? text : undefined };
}

/** Why the puzzle has no solution path to explain, if it has none. */
export async function whyNoPath(
  { searcher }: PlayCore,
  position: Position,
  signal?: AbortSignal,
): Promise<string | undefined> {
  const found = await searcher.run((tasks) => tasks.solve(position.rules, position.givens), {
    signal,
  });
  if (!found?.count) return `There is nothing to explain. ${describe(position, found)}`;
  return isGivenInFull(position) ? 'There is nothing to explain. Every cell is given.' : undefined;
}

export async function explainInWorker(
  { searcher }: PlayCore,
  topic: Topic,
  signal?: AbortSignal,
): Promise<string> {
  return (await searcher.run((tasks) => tasks.explain(topic), { signal })) ?? CUT_SHORT;
}

function describe(position: Position, found: Solutions | undefined): string {
  return found ? describeSolutions(position, found) : CUT_SHORT;
}

function isGivenInFull(position: Position): boolean {
  return !position.givens.includes(0) && describeBrokenRules(position, position.givens) === '';
}
