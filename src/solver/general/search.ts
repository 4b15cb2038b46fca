import { lowestDigit, setOf } from '../../model/bits';
import type { Digits } from '../../model/digits';
import type { Geometry } from '../../model/geometry';
import { deadlineOf, type Query, type Visit } from '../limits';
import { Guesses } from './guesses';
import { candidatesFor } from './network';

const GUESSES_PER_CLOCK_CHECK = 64;
/**
 * One bad early guess can bury a search in a nearly empty grid. So it starts again, keeping the
 * blame, after ever more guesses. Once it has found a solution it cannot, or it would count it twice.
 */
const FIRST_RESTART = 300;
const RESTART_GROWTH = 4;
/** A search that has come back up to this depth is getting somewhere, and is left to go on. */
const SHALLOW = 6;

/** Calls `visit` for each solution until it returns false. False if the limits ended the search. */
export function searchGeneral(
  geometry: Geometry,
  digits: Digits,
  query: Query,
  visit: Visit,
): boolean {
  const { near, differsAt, maxGuesses = Infinity } = query;
  const deadline = deadlineOf(query);
  const candidates = candidatesFor(geometry);
  const { options, blame } = candidates;
  const guesses = new Guesses(candidates, near);
  const solution = (): Digits => geometry.cells.map((cell) => lowestDigit(options[cell]));
  let holds = candidates.load(digits);
  if (near && differsAt !== undefined) {
    holds &&= candidates.keep(differsAt, ~setOf(near[differsAt]));
  }
  query.within?.forEach((set, cell) => (holds &&= candidates.keep(cell, set)));
  let made = 0;
  let restartAt = FIRST_RESTART;
  let shallowest = Infinity;
  for (;;) {
    if (holds && candidates.deduce()) {
      const demand = blame.worst(options);
      if (demand >= 0) {
        if (made % GUESSES_PER_CLOCK_CHECK === 0 && performance.now() > deadline) return false;
        if (++made > maxGuesses) return false;
        holds = guesses.make(demand);
        continue;
      }
      if (!visit(solution)) return true;
      restartAt = Infinity;
    }
    if (guesses.depth === 0) return true;
    holds = guesses.ruleOutLatest();
    shallowest = Math.min(shallowest, guesses.depth);
    if (made < restartAt) continue;
    if (shallowest > SHALLOW) {
      guesses.backTo(0);
      holds = true;
    }
    restartAt *= RESTART_GROWTH;
    shallowest = Infinity;
  }
}
