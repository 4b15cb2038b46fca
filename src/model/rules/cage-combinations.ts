import { digitsIn, isSingle, lowestDigit, type DigitSet } from '../bits';
import type { Symbols } from '../digits';
import { listOf } from '../words';
import { combinationsOf } from './sums';

/** No cage of a 9x9 has more combinations. */
const MAX_LISTED = 12;
/** A large cage of a 25x25 has a hundred thousand, and a hover cannot wait for them all. */
const MAX_TRIED = 500;

/** As in `can be 1+4 or 2+3`, given the candidates of a cage's cells. */
export function combinationWords(
  candidates: readonly DigitSet[],
  sum: number,
  symbols: Symbols,
): string {
  const { found, hasMore } = possibleCombinations(candidates, sum);
  const sums = found.map((set) =>
    digitsIn(set)
      .map((digit) => symbols[digit])
      .join('+'),
  );
  if (sums.length === 0)
    return hasMore ? 'has too many combinations to list' : 'has no combination left';
  if (hasMore) return `can be ${sums.join(', ')}, and has too many combinations to list them all`;
  return `${sums.length === 1 ? 'must' : 'can'} be ${listOf(sums, 'or')}`;
}

function possibleCombinations(
  candidates: readonly DigitSet[],
  sum: number,
): { found: DigitSet[]; hasMore: boolean } {
  const settled = candidates.filter(isSingle);
  const placed = settled.reduce((a, b) => a | b, 0);
  const pool = candidates.reduce((a, b) => a | b, 0) & ~placed;
  const left = settled.reduce((rest, set) => rest - lowestDigit(set), sum);
  const found: DigitSet[] = [];
  let tried = 0;
  for (const rest of combinationsOf(pool, candidates.length - settled.length, left)) {
    if (++tried > MAX_TRIED) return { found, hasMore: true };
    if (!fits(rest | placed, candidates)) continue;
    if (found.length === MAX_LISTED) return { found, hasMore: true };
    found.push(rest | placed);
  }
  return { found, hasMore: false };
}

/** Whether each cell can have a digit of its own: a matching, found by augmenting paths. */
function fits(digits: DigitSet, candidates: readonly DigitSet[]): boolean {
  const holders = new Map<number, number>();
  const place = (cell: number, asked: Set<number>): boolean =>
    digitsIn(candidates[cell] & digits).some((digit) => {
      if (asked.has(digit)) return false;
      const holder = holders.get(digit);
      const isFree = holder === undefined || place(holder, asked.add(digit));
      if (isFree) holders.set(digit, cell);
      return isFree;
    });
  return candidates.every((_, cell) => place(cell, new Set()));
}
