import type { Assessment } from '../../board/protocol';
import { describeRating } from '../../logic/scale';
import { toLine } from '../../model/digits';
import type { Position } from '../../model/position';
import { rulesKey } from '../../model/rules';
import { describeSolutions } from '../checking/search-words';
import type { Core } from '../context';

/** Positions with the same key have the same assessment. */
export function assessmentKey({ givens, rules, symbols }: Position): string {
  return toLine(givens) + rulesKey(rules) + symbols.join();
}

/**
 * What a board says of its givens, growing as the searches end: how many solutions there are, for a
 * setter the redundant clues or the open cells, and the rating.
 */
export async function* assess(
  { searcher, ratings }: Core,
  position: Position,
  isEditing: boolean,
  signal: AbortSignal,
): AsyncGenerator<Assessment> {
  const { rules, givens } = position;
  // A hint or a check that the player waits for goes first.
  const options = { signal, background: true };
  const found = await searcher.run((tasks) => tasks.solve(rules, givens), options);
  const count = found?.count ?? null;
  let assessment: Assessment = {
    isUnique: count === null ? null : count === 1,
    text: describeSolutions(position, found ?? { count: null }),
  };
  yield assessment;
  if (isEditing && count) {
    const task = count === 1 ? 'redundantClues' : 'openCells';
    const cells = await searcher.run((tasks) => tasks[task](rules, givens), options);
    if (cells) yield (assessment = { ...assessment, [count === 1 ? 'redundant' : 'open']: cells });
  }
  const rating = count === 1 && (await ratings.of(position, options));
  if (rating) yield { ...assessment, rating: `Rated ${describeRating(rating)}` };
}
