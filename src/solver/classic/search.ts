/** The band solver, which knows only the classic 9x9. */
import { allDigits, setOf, type DigitSet } from '../../model/bits';
import type { Digits } from '../../model/digits';
import type { Query, Visit } from '../limits';
import { deduce } from './deduce';
import { bitOf, chooseGuess, slotOf } from './guess';
import { candidates, confine, empty, load, placedDigits, restore, save } from './state';

/** Calls `visit` for each solution until it returns false. */
export function searchClassic(digits: Digits, { near, differsAt }: Query, visit: Visit): void {
  if (!load(digits)) return;
  if (near && differsAt !== undefined) {
    if (digits[differsAt] === near[differsAt]) return;
    candidates[3 * (near[differsAt] - 1) + Math.floor(differsAt / 27)] &= ~(1 << (differsAt % 27));
  }
  search(0, allDigits(9), visit);
}

/** Each guess is first tried, and then ruled out. False once `visit` has had enough. */
function search(depth: number, changed: DigitSet, visit: Visit): boolean {
  while (deduce(changed)) {
    if ((empty[0] | empty[1] | empty[2]) === 0) return visit(placedDigits);
    const guess = chooseGuess();
    const slot = slotOf(guess);
    changed = setOf(Math.floor(slot / 3) + 1);
    save(depth);
    confine(slot, bitOf(guess));
    if (!search(depth + 1, changed, visit)) return false;
    restore(depth);
    candidates[slot] &= ~(1 << bitOf(guess));
  }
  return true;
}
