/** Chooses what to try when nothing more can be deduced. */
import { countBits, FIRST_BOX, FIRST_COLUMN, FIRST_ROW, lowestBit } from './bands';
import { CANDIDATES, frames, PAIRS, SLOTS } from './frames';

/** A digit in a cell, packed as `32 * slot + bit` so that the search allocates nothing. */
export type Guess = number;

const NONE = -1;
const ROWS_AND_BOXES = [0, 1, 2].flatMap((n) => [FIRST_ROW << (9 * n), FIRST_BOX << (3 * n)]);

export function slotOf(guess: Guess): number {
  return guess >> 5;
}

export function bitOf(guess: Guess): number {
  return guess & 31;
}

/** A candidate with as few alternatives as possible. The frame must have an empty cell. */
export function chooseGuess(frame: number): Guess {
  const guess = guessInPair(frame);
  return guess === NONE ? guessInTightestHouse(frame) : guess;
}

function guessInPair(frame: number): Guess {
  for (let band = 0; band < 3; band++) {
    const pairs = frames[frame + PAIRS + band];
    if (pairs === 0) continue;
    const bit = lowestBit(pairs);
    let slot = band;
    while ((frames[frame + CANDIDATES + slot] & (1 << bit)) === 0) slot += 3;
    return 32 * slot + bit;
  }
  return NONE;
}

/** Guessing by cells alone can take seconds to refute a sparse grid. */
function guessInTightestHouse(frame: number): Guess {
  let best = NONE;
  let fewest = 10;
  for (let slot = 0; slot < SLOTS; slot++) {
    const cells = frames[frame + CANDIDATES + slot];
    for (const house of ROWS_AND_BOXES) {
      const count = countBits(cells & house);
      if (count === 0 || count >= fewest) continue;
      fewest = count;
      best = 32 * slot + lowestBit(cells & house);
    }
  }
  for (let slot = 0; slot < SLOTS; slot += 3) {
    const at = frame + CANDIDATES + slot;
    for (let column = 0; column < 9; column++) {
      const house = FIRST_COLUMN << column;
      let count = 0;
      for (let band = 0; band < 3; band++) count += countBits(frames[at + band] & house);
      if (count === 0 || count >= fewest) continue;
      const band = frames[at] & house ? 0 : frames[at + 1] & house ? 1 : 2;
      fewest = count;
      best = 32 * (slot + band) + lowestBit(frames[at + band] & house);
    }
  }
  return best;
}
