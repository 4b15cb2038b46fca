import { countEmpty } from '../model/digits';
import type { Position } from '../model/position';
import { isClassic } from '../model/rules';
import { solve, type Solutions } from '../solver/solve';
import { apply } from './finding';
import { Grid } from './grid';
import { climbLadder } from './ladder';
import { levelOf, LEVELS, type Level, type Rating } from './scale';
import { CONTRADICTION } from './suppose/contradiction';

export * from './scale';

/** Rates the givens; `undefined` unless they have exactly one solution and an empty cell. */
export function rate(position: Position, solutions?: Solutions): Rating | undefined {
  const { rules, givens } = position;
  if (countEmpty(givens) === 0 || (solutions ?? solve(rules, givens)).count !== 1) return undefined;
  const grid = Grid.ofGivens(position);
  const techniques = new Set<string>();
  let hardest = { rating: 0, technique: '' };
  while (!grid.isSolved() && hardest !== CONTRADICTION) {
    const finding = climbLadder(grid, true);
    if (finding) apply(grid, finding);
    if (!finding || finding.rating > hardest.rating) hardest = finding ?? CONTRADICTION;
    techniques.add((finding ?? CONTRADICTION).technique);
  }
  return {
    rating: isClassic(rules) ? hardest.rating : null,
    exact: hardest !== CONTRADICTION,
    level: levelOf(hardest.rating),
    technique: hardest.technique,
    techniques: [...techniques],
  };
}

/** The level of givens that are known to have one solution. Quicker than `rate`. */
export function levelOfPuzzle(position: Position): Level {
  const grid = Grid.ofGivens(position);
  let hardest = 0;
  while (!grid.isSolved()) {
    const finding = climbLadder(grid, true);
    if (!finding || levelOf(finding.rating) === 'diabolical') return 'diabolical';
    hardest = Math.max(hardest, finding.rating);
    apply(grid, finding);
  }
  return levelOf(hardest);
}

/** The puzzle must have one solution. */
export function isAtMost(level: Level, puzzle: Position): boolean {
  return level === LEVELS.at(-1) || LEVELS.indexOf(levelOfPuzzle(puzzle)) <= LEVELS.indexOf(level);
}
