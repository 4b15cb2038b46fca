/** Everything that follows without a guess. */
import type { DigitSet } from '../model/candidates';
import {
  aloneInRow,
  cellsInColumns,
  columnsOf,
  lowestBit,
  narrowBand,
  narrowStacks,
} from './bands';
import { CANDIDATES, confine, EMPTY, frames, PAIRS, PLACED, SLOTS } from './frames';

const CONTRADICTION = -1;

/**
 * Applies singles and locked candidates until nothing more follows. `changed` names the digits
 * whose candidates the caller has touched. False if the frame has no solution.
 */
export function deduce(frame: number, changed: DigitSet): boolean {
  while (changed > 0) {
    changed = narrowDigits(frame, changed) ? confineNakedSingles(frame) : CONTRADICTION;
  }
  return changed !== CONTRADICTION;
}

/** Goes round the digits until none of the nine has lost a candidate since its last turn. */
function narrowDigits(frame: number, changed: DigitSet): boolean {
  for (let index = 0, quiet = 0; quiet < 9; index = index === 8 ? 0 : index + 1, quiet++) {
    const at = frame + 3 * index;
    const lost =
      (frames[at + CANDIDATES] & ~frames[frame + EMPTY]) |
      (frames[at + CANDIDATES + 1] & ~frames[frame + EMPTY + 1]) |
      (frames[at + CANDIDATES + 2] & ~frames[frame + EMPTY + 2]);
    if ((lost | (changed & (1 << index))) === 0) continue;
    if (!narrowDigit(frame, at)) return false;
    changed &= ~(1 << index);
    quiet = 0;
  }
  return true;
}

/** Narrows one digit along the bands and down the stacks in turn, then places its singles. */
function narrowDigit(frame: number, at: number): boolean {
  let top = placesOf(frame, at, 0);
  let middle = placesOf(frame, at, 1);
  let bottom = placesOf(frame, at, 2);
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
  store(frame, at, 0, top);
  store(frame, at, 1, middle);
  store(frame, at, 2, bottom);
  return true;
}

function placesOf(frame: number, at: number, band: number): number {
  return (
    (frames[at + CANDIDATES + band] & frames[frame + EMPTY + band]) | frames[at + PLACED + band]
  );
}

function store(frame: number, at: number, band: number, places: number): void {
  const singles = aloneInRow(places);
  frames[at + PLACED + band] = singles;
  frames[at + CANDIDATES + band] = places ^ singles;
  frames[frame + EMPTY + band] &= ~singles;
}

/** Returns the digits that are some cell's last candidate, and notes the cells that have two. */
function confineNakedSingles(frame: number): DigitSet {
  let changed = 0;
  for (let band = 0; band < 3; band++) {
    let once = 0;
    let twice = 0;
    let thrice = 0;
    for (let slot = band; slot < SLOTS; slot += 3) {
      const cells = frames[frame + CANDIDATES + slot];
      thrice |= twice & cells;
      twice |= once & cells;
      once |= cells;
    }
    if (once !== frames[frame + EMPTY + band]) return CONTRADICTION;
    frames[frame + PAIRS + band] = twice ^ thrice;
    if (once === twice) continue;
    for (let index = 0; index < 9; index++) {
      const slot = 3 * index + band;
      for (let cells = frames[frame + CANDIDATES + slot] & ~twice; cells; cells &= cells - 1) {
        confine(frame, slot, lowestBit(cells));
        changed |= 1 << index;
      }
    }
  }
  return changed;
}
