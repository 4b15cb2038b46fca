import { lowestDigit, setOf, type DigitSet } from '../../model/bits';
import { digitsIn } from '../bits';
import { Geometry } from '../geometry';
import { Wording } from '../wording';

/** Empty cells whose digits add up to a known total. */
export interface Sum {
  readonly cells: readonly number[];
  readonly total: number;
}

/** What all the ways to make up a sum have between them. */
export interface Fillings {
  /** For each cell, the digits that it has in some way. */
  readonly usable: readonly DigitSet[];
  /** If all the cells differ, the sets of digits that can be placed. */
  readonly combinations: readonly DigitSet[];
}

/** Enough for any cage of a 9x9. A larger one is left alone until it has fewer candidates. */
const MAX_TRIES = 5000;

/** Tries the ways to make up the sum from the candidates; `undefined` if there are too many. */
export function fillingsOf(
  { cells, total }: Sum,
  candidatesOf: (cell: number) => DigitSet,
  geometry: Geometry,
): Fillings | undefined {
  const usable = cells.map(() => 0);
  const combinations: DigitSet[] = [];
  const chosen = cells.map(() => 0);
  const allDiffer = geometry.allDiffer(cells);
  // Among cells that all differ, only the digits used so far matter, and not their order.
  const known = new Map<DigitSet, boolean>();
  let tries = 0;

  const canFinish = (index: number, used: DigitSet, left: number): boolean => {
    const open = cells.length - index;
    if (left < open || left > open * geometry.size || ++tries > MAX_TRIES) return false;
    let finishes = known.get(used);
    if (finishes !== undefined) return finishes;
    finishes = open === 0;
    if (finishes && allDiffer) combinations.push(used);
    for (let rest = finishes ? 0 : optionsAt(index); rest; rest &= rest - 1) {
      const digit = (chosen[index] = lowestDigit(rest));
      if (!canFinish(index + 1, used | setOf(digit), left - digit)) continue;
      usable[index] |= setOf(digit);
      finishes = true;
    }
    if (allDiffer) known.set(used, finishes);
    return finishes;
  };
  const optionsAt = (index: number): DigitSet => {
    let options = candidatesOf(cells[index]);
    for (let before = 0; before < index; before++) {
      if (geometry.sees(cells[index], cells[before])) options &= ~setOf(chosen[before]);
    }
    return options;
  };

  canFinish(0, 0, total);
  return tries > MAX_TRIES ? undefined : { usable, combinations };
}

/** Each combination as in `1+4`, the lowest first. */
export function spellCombinations(combinations: readonly DigitSet[], words: Wording): string[] {
  const sums = combinations.map(digitsIn);
  const order = (a: number[], b: number[]): number =>
    a.map((digit, at) => digit - b[at]).find(Boolean) ?? 0;
  return sums.sort(order).map((digits) => digits.map((digit) => words.digit(digit)).join('+'));
}
