import { countEmpty, type Digits } from '../model/digits';
import { solveClassic as solve } from '../solver/classic/solve';
import { apply } from './finding';
import { Grid } from './grid';
import { climbLadder } from './ladder';
import { levelOf, type Rating } from './scale';
import { CONTRADICTION } from './techniques/contradiction';

export * from './scale';

/** Rates a puzzle; `undefined` unless it has exactly one solution and an empty cell. */
export function rate(givens: Digits): Rating | undefined {
  if (countEmpty(givens) === 0 || solve(givens).count !== 1) return undefined;
  const grid = Grid.of(givens);
  let hardest = { rating: 0, technique: '' };
  while (!grid.isSolved()) {
    const finding = climbLadder(grid, true);
    if (!finding) return ratingOf(CONTRADICTION, false);
    if (finding.rating > hardest.rating) hardest = finding;
    apply(grid, finding);
  }
  return ratingOf(hardest, true);
}

function ratingOf(
  { rating, technique }: Pick<Rating, 'rating' | 'technique'>,
  exact: boolean,
): Rating {
  return { rating, exact, level: levelOf(rating), technique };
}
