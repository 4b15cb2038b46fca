import { lowestDigit, setOf, type DigitSet } from '../../model/bits';
import type { Grid } from '../grid';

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

/** The sum that is left for the empty ones among the cells. */
export function remainderOf(grid: Grid, cells: readonly number[], total: number): Sum {
  return {
    cells: cells.filter((cell) => grid.isEmpty(cell)),
    total: cells.reduce((rest, cell) => rest - grid.digitAt(cell), total),
  };
}

/** Tries the ways to make up the sum from the candidates; `undefined` if there are too many. */
export function fillingsOf(grid: Grid, { cells, total }: Sum): Fillings | undefined {
  const usable = cells.map(() => 0);
  const combinations: DigitSet[] = [];
  const chosen = cells.map(() => 0);
  const allDiffer = cells.every((a) => cells.every((b) => a === b || grid.sees(a, b)));
  // Among cells that all differ, only the digits used so far matter, and not their order.
  const known = new Map<DigitSet, boolean>();
  let tries = 0;

  const canFinish = (index: number, used: DigitSet, left: number): boolean => {
    const open = cells.length - index;
    if (left < open || left > open * grid.geometry.size || ++tries > MAX_TRIES) return false;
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
    let options = grid.at(cells[index]);
    for (let before = 0; before < index; before++) {
      if (grid.sees(cells[index], cells[before])) options &= ~setOf(chosen[before]);
    }
    return options;
  };

  canFinish(0, 0, total);
  return tries > MAX_TRIES ? undefined : { usable, combinations };
}
