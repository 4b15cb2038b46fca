import { LRUCache } from 'lru-cache';
import type { Digits } from '../model/digits';
import { puzzleKey } from '../model/position';
import { isClassic, type Rules } from '../model/rules';
import type { Limits } from './limits';
import { solve, type Solutions } from './solve';

/** Every move and every hint of a game asks about the same givens, and a variant's may take seconds. */
const known = new LRUCache<string, Solutions>({ max: 4 });

/** As `solve`, but it remembers the latest answers. */
export function solveGivens(rules: Rules, givens: Digits, limits?: Limits): Solutions {
  if (isClassic(rules)) return solve(rules, givens);
  const key = puzzleKey({ givens, rules });
  const found = known.get(key) ?? solve(rules, givens, limits);
  if (found.count !== null) known.set(key, found);
  return found;
}
