import { countBits, lowestBit, lowestDigit, setOf } from '../../model/bits';
import type { Digits } from '../../model/digits';
import type { Geometry } from '../../model/geometry';
import { deadlineOf } from '../limits';
import type { Query, Visit } from '../query';
import type { Candidates } from './candidates';
import { candidatesFor } from './network';

const GROW = 1.002;
const INV = Float64Array.from({ length: 33 }, (_, i) => (i < 2 ? 0 : 1 / i));
const GUESSES_PER_CLOCK_CHECK = 64;
/** The options before each open guess. It grows as needed, and all searches share it. */
let saved = new Int32Array(1 << 14);

/** Calls `visit` for each solution until it returns false. False if the limits ended the search. */
export function searchGeneral(
  geometry: Geometry,
  digits: Digits,
  query: Query,
  visit: Visit,
): boolean {
  const candidates = candidatesFor(geometry);
  const { options, blame, cellCount } = candidates;
  const { near, differsAt, maxGuesses = Infinity } = query;
  const deadline = deadlineOf(query);
  const solution = (): Digits => geometry.cells.map((cell) => lowestDigit(options[cell]));
  const path: number[] = [];
  const { size, cellAt } = candidates.layout;
  let holds = candidates.load(digits);
  if (near && differsAt !== undefined)
    holds &&= candidates.keep(differsAt, ~setOf(near[differsAt]));
  for (let guesses = 0; ;) {
    if (holds && candidates.deduce()) {
      const entry = choose(candidates);
      if (entry >= 0) {
        if (++guesses > maxGuesses) return false;
        if (guesses % GUESSES_PER_CLOCK_CHECK === 0 && performance.now() > deadline) return false;
        let cell = entry,
          digit = 0;
        if (entry < cellCount) {
          digit = options[cell] & -options[cell];
          if (near) {
            const from = options[cell] & -setOf(near[cell]);
            if (from) digit = from & -from;
          }
        } else {
          const index = (entry - cellCount) % size;
          digit = 1 << index;
          cell = cellAt[entry - cellCount - index + lowestBit(options[entry])];
          if (near)
            for (let s = options[entry]; s; s &= s - 1) {
              const c = cellAt[entry - cellCount - index + lowestBit(s)];
              if (near[c] === index + 1) cell = c;
            }
        }
        const at = (path.length / 3) * options.length;
        if (at + options.length > saved.length) {
          const larger = new Int32Array(2 * (at + options.length));
          larger.set(saved);
          saved = larger;
        }
        saved.set(options, at);
        path.push(cell, digit, entry);
        holds = candidates.keep(cell, digit);
        continue;
      }
      if (!visit(solution)) return true;
    } else if (path.length) {
      if ((candidates.blameStep *= GROW) > 1e50) {
        for (let i = 0; i < blame.length; i++) blame[i] = blame[i] * 1e-50 + 1e-100;
        candidates.blameStep *= 1e-50;
      }
    }
    if (path.length === 0) return true;
    path.pop();
    const digit = path.pop() as number,
      cell = path.pop() as number;
    const at = (path.length / 3) * options.length;
    options.set(saved.subarray(at, at + options.length));
    candidates.forgetWork();
    holds = candidates.keep(cell, ~digit);
  }
}

function choose({ options, blame }: Candidates): number {
  let best = -1,
    most = 0;
  const end = options.length;
  for (let entry = 0; entry < end; entry++) {
    const set = options[entry];
    if ((set & (set - 1)) === 0) continue;
    const score = blame[entry] * INV[countBits(set)];
    if (score > most) {
      most = score;
      best = entry;
    }
  }
  return best;
}
