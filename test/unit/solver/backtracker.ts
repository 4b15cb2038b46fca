import type { Digits } from '../../../src/model/digits';
import { CELLS, DIGITS, PEERS } from '../../../src/model/houses';

function fits(digits: Digits, cell: number, digit: number) {
  return PEERS[cell].every((peer) => digits[peer] !== digit);
}

export function breaksNoRule(digits: Digits) {
  return digits.every((digit, cell) => digit === 0 || fits(digits, cell, digit));
}

/** Up to `limit` solutions, by a search too plain to share a fault with the real one. */
export function backtrack(start: Digits, limit: number) {
  const digits = [...start];
  const found: Digits[] = [];
  function fill() {
    let best: { cell: number; options: number[] } | undefined;
    for (const cell of CELLS.filter((cell) => digits[cell] === 0)) {
      const options = DIGITS.filter((digit) => fits(digits, cell, digit));
      if (!best || options.length < best.options.length) best = { cell, options };
      if (options.length < 2) break;
    }
    if (!best) return void found.push([...digits]);
    for (const digit of best.options) {
      digits[best.cell] = digit;
      if (found.length < limit) fill();
    }
    digits[best.cell] = 0;
  }
  if (breaksNoRule(digits)) fill();
  return found;
}
