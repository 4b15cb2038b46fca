/** These search, so an editor calls them only in a worker. */
import { fromLine } from '../../model/digits';
import type { Position } from '../../model/position';
import type { Rules } from '../../model/rules';
import { solveGivens } from '../../solver/givens';
import { countdown, type Limits } from '../../solver/limits';
import { findMistakes } from '../../solver/mistakes';
import { solve } from '../../solver/solve';
import { interrupted, type Analysis } from './analysis';

/** Short enough that an edit's own search never waits long behind a collection's. */
const BATCH_MILLISECONDS = 20;

/** A rule that we cannot check may allow any number of solutions. */
const NO_CLAIM: Analysis = { solutions: null, completions: null };
/** Nearly every puzzle of a collection is like this, and one object serves them all. */
const PROPER: Analysis = { solutions: 1, completions: 1 };

export function analyse(
  position: Pick<Position, 'rules' | 'givens' | 'grid'>,
  limits?: Limits,
): Analysis {
  const { rules, givens, grid } = position;
  if (rules.unknown?.length) return NO_CLAIM;
  const limitsLeft = grid === givens ? undefined : countdown(limits);
  const found = solveGivens(rules, givens, limits);
  if (found.count === null) return rules.words ? NO_CLAIM : interrupted('time');
  if (found.count === 1 && !limitsLeft) return PROPER;
  const solutions = found.count;
  const differs = found.count === 2 ? found.differs : undefined;
  if (!limitsLeft || solutions === 0) return { solutions, differs, completions: solutions };

  const mistakes = findMistakes(position, found, limitsLeft());
  if (mistakes?.cells.length) return { solutions, differs, completions: 0, mistakes };
  const completions = solutions === 1 ? 1 : mistakes && solve(rules, grid, limitsLeft()).count;
  if (completions === null) return { solutions, differs, completions, interruption: 'time' };
  return { solutions, differs, completions };
}

/**
 * Analyses positions in order, and returns as many as fit in the time of one batch. The grids come
 * as lines, which cross to another thread much faster than arrays.
 */
export function analyseSome(
  positions: readonly (readonly [rules: Rules, givens: string, grid: string])[],
  limits?: Limits,
): Analysis[] {
  const deadline = performance.now() + BATCH_MILLISECONDS;
  const analyses: Analysis[] = [];
  for (const [rules, givensLine, gridLine] of positions) {
    const givens = fromLine(givensLine);
    const grid = gridLine === givensLine ? givens : fromLine(gridLine);
    analyses.push(analyse({ rules, givens, grid }, limits));
    if (performance.now() > deadline) break;
  }
  return analyses;
}
