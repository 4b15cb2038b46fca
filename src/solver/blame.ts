import type { Digits } from '../model/digits';
import { CLASSIC } from '../model/rules';
import { findMistakes as findForRules, type Mistakes } from './mistakes';
import type { Solutions } from './solve';

export type { Mistakes };

/** For callers that do not use `mistakes.ts` yet. */
export function findMistakes(givens: Digits, grid: Digits, solutions: Solutions): Mistakes {
  return findForRules({ rules: CLASSIC, givens, grid }, solutions) as Mistakes;
}
