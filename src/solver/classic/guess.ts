/** Chooses what to try when nothing more can be deduced. */
import { countBits, lowestBit } from '../../model/bits';
import { FIRST_BOX, FIRST_COLUMN, FIRST_ROW } from './bands';
import { pairs } from './deduce';
import { candidates, empty, SLOTS } from './state';

/** A digit in a cell, packed into one integer so that the search allocates nothing. */
type Guess = number;

const NONE = -1;
const ROWS_AND_BOXES = [0, 1, 2].flatMap((n) => [FIRST_ROW << (9 * n), FIRST_BOX << (3 * n)]);

function guessAt(slot: number, bit: number): Guess {
  return (slot << 5) | bit;
}

export function slotOf(guess: Guess): number {
  return guess >> 5;
}

export function bitOf(guess: Guess): number {
  return guess & 31;
}

/** A candidate with as few alternatives as possible. The grid must have an empty cell. */
export function chooseGuess(): Guess {
  const guess = guessInPair();
  return guess === NONE ? guessInTightestHouse() : guess;
}

/** Of the cells with two candidates, the one with the most empty peers tends to settle most. */
function guessInPair(): Guess {
  let best = NONE;
  let most = -1;
  for (let band = 0; band < 3; band++) {
    for (let cells = pairs[band]; cells !== 0; cells &= cells - 1) {
      const bit = lowestBit(cells);
      const peers = countEmptyAround(band, bit);
      if (peers <= most) continue;
      most = peers;
      best = guessAt(band, bit);
    }
  }
  if (best === NONE) return NONE;
  const bit = bitOf(best);
  let slot = slotOf(best);
  while ((candidates[slot] & (1 << bit)) === 0) slot += 3;
  return guessAt(slot, bit);
}

/** The empty cells in a cell's row, column and box. */
function countEmptyAround(band: number, bit: number): number {
  const column = bit % 9;
  const rowAndBox = (FIRST_ROW << (bit - column)) | (FIRST_BOX << (column - (column % 3)));
  const below = empty[(band + 1) % 3] & (FIRST_COLUMN << column);
  const above = empty[(band + 2) % 3] & (FIRST_COLUMN << column);
  return countBits(empty[band] & rowAndBox) + countBits(below | (above << 1));
}

/**
 * Guesses a place for the digit that has the fewest places in any house. Guessing only by cells can
 * take seconds to show that a sparse grid has no solution.
 */
function guessInTightestHouse(): Guess {
  let best = NONE;
  let fewest = 10;
  for (let slot = 0; slot < SLOTS; slot++) {
    for (const house of ROWS_AND_BOXES) {
      const cells = candidates[slot] & house;
      const count = countBits(cells);
      if (count === 0 || count >= fewest) continue;
      fewest = count;
      best = guessAt(slot, lowestBit(cells));
    }
  }
  for (let top = 0; top < SLOTS; top += 3) {
    for (let column = 0; column < 9; column++) {
      const house = FIRST_COLUMN << column;
      let count = 0;
      for (let band = 0; band < 3; band++) count += countBits(candidates[top + band] & house);
      if (count === 0 || count >= fewest) continue;
      let slot = top;
      while ((candidates[slot] & house) === 0) slot++;
      fewest = count;
      best = guessAt(slot, lowestBit(candidates[slot] & house));
    }
  }
  return best;
}
