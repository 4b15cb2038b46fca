/** Everything that follows without a guess. */
import { lowestBit, type DigitSet } from '../../model/bits';
import { aloneInRow, cellsInColumns, columnsOf, narrowBand, narrowStacks } from './bands';
import { candidates, confine, empty, placed, SLOTS } from './state';

const CONTRADICTION = -1;

/** By band: the empty cells that the last deduction left with just two candidates. */
export const pairs = new Int32Array(3);

/**
 * Applies singles and locked candidates until nothing more follows. `changed` names the digits
 * whose candidates the caller has touched. False if there is no solution.
 */
export function deduce(changed: DigitSet): boolean {
  while (changed > 0) {
    if (!narrowDigits(changed)) return false;
    changed = digitsThatLostCells() || confineNakedSingles();
  }
  return changed !== CONTRADICTION;
}

/**
 * Narrows each digit along the bands and down the stacks in turn, then places it wherever a row
 * has one cell left. This is the hot loop: split up, it outgrows what V8 will inline.
 */
function narrowDigits(digits: DigitSet): boolean {
  for (; digits !== 0; digits &= digits - 1) {
    const slot = 3 * lowestBit(digits);
    let top = (candidates[slot] & empty[0]) | placed[slot];
    let middle = (candidates[slot + 1] & empty[1]) | placed[slot + 1];
    let bottom = (candidates[slot + 2] & empty[2]) | placed[slot + 2];
    for (;;) {
      top = narrowBand(top);
      middle = narrowBand(middle);
      bottom = narrowBand(bottom);
      const columns = columnsOf(top) | (columnsOf(middle) << 9) | (columnsOf(bottom) << 18);
      const viable = narrowStacks(columns);
      if (viable === 0) return false;
      if (viable === columns) break;
      top &= cellsInColumns(viable);
      middle &= cellsInColumns(viable >> 9);
      bottom &= cellsInColumns(viable >> 18);
    }
    placed[slot] = aloneInRow(top);
    placed[slot + 1] = aloneInRow(middle);
    placed[slot + 2] = aloneInRow(bottom);
    empty[0] &= ~placed[slot];
    empty[1] &= ~placed[slot + 1];
    empty[2] &= ~placed[slot + 2];
    candidates[slot] = top & empty[0];
    candidates[slot + 1] = middle & empty[1];
    candidates[slot + 2] = bottom & empty[2];
  }
  return true;
}

/** The digits with a candidate in a cell that another digit has filled since. */
function digitsThatLostCells(): DigitSet {
  const top = ~empty[0];
  const middle = ~empty[1];
  const bottom = ~empty[2];
  let digits = 0;
  for (let index = 0, slot = 0; index < 9; index++, slot += 3) {
    const lost =
      (candidates[slot] & top) | (candidates[slot + 1] & middle) | (candidates[slot + 2] & bottom);
    // The sign bit says whether any was lost, without a branch to mispredict.
    digits |= ((0 - lost) >>> 31) << index;
  }
  return digits;
}

/** Returns the digits that are some cell's last candidate, or `CONTRADICTION` if a cell has none. */
function confineNakedSingles(): DigitSet {
  let digits = 0;
  for (let band = 0; band < 3; band++) {
    let once = 0;
    let twice = 0;
    let thrice = 0;
    for (let slot = band; slot < SLOTS; slot += 3) {
      const cells = candidates[slot];
      thrice |= twice & cells;
      twice |= once & cells;
      once |= cells;
    }
    if (once !== empty[band]) return CONTRADICTION;
    pairs[band] = twice ^ thrice;
    if (once === twice) continue;
    for (let index = 0, slot = band; index < 9; index++, slot += 3) {
      for (let cells = candidates[slot] & ~twice; cells !== 0; cells &= cells - 1) {
        confine(slot, lowestBit(cells));
        digits |= 1 << index;
      }
    }
  }
  return digits;
}
