import { countBits, isSingle, lowestDigit, setOf } from '../../model/bits';
import type { Digits } from '../../model/digits';
import type { Geometry } from '../../model/geometry';
import { deadlineOf, type Limits } from '../limits';

/** Calls `visit` for each solution until it returns false. False if the limits ended the search. */
export function searchGeneral(
  geometry: Geometry,
  digits: Digits,
  limits: Limits,
  visit: (solution: () => Digits) => boolean,
): boolean {
  const deadline = deadlineOf(limits);
  const weights = geometry.cells.map(() => 1);
  let guessesLeft = limits.maxGuesses ?? Infinity;
  let decided = true;
  const search = (sets: number[], changed: number[]): boolean => {
    while (deduce(geometry, sets, changed, weights)) {
      let best = -1;
      for (const cell of geometry.cells) {
        if (isSingle(sets[cell])) continue;
        if (
          best < 0 ||
          weights[cell] * countBits(sets[best]) > weights[best] * countBits(sets[cell])
        )
          best = cell;
      }
      if (best < 0) return visit(() => sets.map(lowestDigit));
      if (guessesLeft-- <= 0 || performance.now() > deadline) return (decided = false);
      const guess = sets.slice();
      guess[best] &= -guess[best];
      sets[best] ^= guess[best];
      if (!search(guess, [best])) return false;
      changed = [best];
    }
    return true;
  };
  if (digits.some((digit) => digit !== 0 && !geometry.digits.includes(digit))) return true;
  search(
    digits.map((digit) => (digit ? setOf(digit) : geometry.allDigits)),
    [...geometry.cells],
  );
  return decided;
}

function deduce(geometry: Geometry, sets: number[], changed: number[], weights: number[]): boolean {
  const keep = (cell: number, set: number): boolean => {
    if (sets[cell] & ~set) changed.push(cell);
    return (sets[cell] &= set) !== 0;
  };
  const fail = (cells: readonly number[]): false => {
    for (const cell of cells) weights[cell]++;
    return false;
  };
  while (changed.length > 0) {
    for (const cell of changed) {
      if (!isSingle(sets[cell])) continue;
      for (const peer of geometry.peers[cell])
        if (!keep(peer, ~sets[cell])) return fail([cell, peer]);
    }
    const constraints = new Set(changed.flatMap((cell) => geometry.constraintsOf[cell]));
    changed.length = 0;
    for (const { cells } of geometry.houses) {
      let [once, twice] = [0, 0];
      for (const cell of cells) [once, twice] = [once | sets[cell], twice | (once & sets[cell])];
      if (once !== geometry.allDigits) return fail(cells);
      for (const cell of cells) if (sets[cell] & ~twice) keep(cell, ~twice);
    }
    for (const constraint of constraints) {
      const { cells } = constraint;
      const left = constraint.narrow(cells.map((cell) => sets[cell]));
      if (!cells.every((cell, at) => keep(cell, left[at]))) return fail(cells);
    }
  }
  return !geometry.constraints.some(
    (constraint) =>
      constraint.cells.every((cell) => isSingle(sets[cell])) &&
      constraint.breach(sets.map((set) => (isSingle(set) ? lowestDigit(set) : 0))),
  );
}
