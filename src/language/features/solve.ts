import { describeBrokenRules } from '../../model/conflict-words';
import { blankGrid } from '../../model/digits';
import type { Position } from '../../model/position';
import { CUT_SHORT, describeSolutions } from '../checking/search-words';
import type { Core } from '../context';

export interface Solved {
  /** The position with every cell filled. Missing if there is nothing to write. */
  readonly solved?: Position;
  /** Whether the givens have exactly one solution. */
  readonly isUnique: boolean;
  /** What the givens have: one solution, none or several, or why that is not known. */
  readonly text: string;
}

/** Solves the givens. Of several solutions, it prefers one that keeps the player's entries. */
export async function solvePosition(
  { searcher }: Core,
  position: Position,
  signal?: AbortSignal,
): Promise<Solved> {
  const { rules, givens, grid } = position;
  const found = await searcher.run((tasks) => tasks.solve(rules, givens), { signal });
  if (!found) return { isUnique: false, text: CUT_SHORT };
  const answer = { isUnique: found.count === 1, text: describeSolutions(position, found) };
  if (!found.count) return answer;
  const entered = grid.map((digit, cell) => givens[cell] || digit);
  const played =
    found.count === 2 && grid !== givens
      ? await searcher.run((tasks) => tasks.solve(rules, entered), { signal })
      : undefined;
  const { solution } = played?.count ? played : found;
  return { ...answer, solved: { ...position, grid: solution, marks: blankGrid(rules.shape.size) } };
}

/** Whether the givens fill the grid and break no rule. */
export function isGivenInFull(position: Position): boolean {
  return !position.givens.includes(0) && describeBrokenRules(position, position.givens) === '';
}
