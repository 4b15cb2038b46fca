import { lowestDigit, setOf } from '../../model/bits';
import type { Digits } from '../../model/digits';
import type { Geometry } from '../../model/geometry';
import { deadlineOf } from '../limits';
import type { Query, Visit } from '../query';
import { Guesses } from './guesses';
import { candidatesFor } from './network';

const GUESSES_PER_CLOCK_CHECK = 64;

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
  if (near && differsAt !== undefined)
    holds &&= candidates.keep(differsAt, ~setOf(near[differsAt]));
  for (let made = 0; ;) {
    if (holds && candidates.deduce()) {
      const demand = blame.worst(options);
      if (demand >= 0) {
        if (++made > maxGuesses) return false;
        if (made % GUESSES_PER_CLOCK_CHECK === 0 && performance.now() > deadline) return false;
        holds = guesses.make(demand);
        continue;
      }
      if (!visit(solution)) return true;
    }
    if (guesses.depth === 0) return true;
    holds = guesses.ruleOutLatest();
  }
}
