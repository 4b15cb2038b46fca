import type { Digits } from '../../model/digits';
import { CLASSIC } from '../../model/rules';
import { solve, type Solutions } from '../solve';

export type ClassicSolutions = Exclude<Solutions, { count: null }>;

/** For callers that do not pass their rules to `solve` yet. */
export function solveClassic(digits: Digits): ClassicSolutions {
  return solve(CLASSIC, digits) as ClassicSolutions;
}
