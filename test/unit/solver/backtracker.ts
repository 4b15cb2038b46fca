import type { Digits } from '../../../src/model/digits';
import { geometryOf } from '../../../src/model/geometry';
import { CLASSIC, type Rules } from '../../../src/model/rules';

function fits(digits: Digits, cell: number, digit: number, rules: Rules) {
  const { peers, constraintsOf } = geometryOf(rules);
  if (peers[cell].some((peer) => digits[peer] === digit)) return false;
  return constraintsOf[cell].every(({ cells, sum }) => {
    const values = cells.map((at) => (at === cell ? digit : digits[at]));
    const total = values.reduce((a, b) => a + b);
    const open = values.filter((value) => value === 0).length;
    return total + open <= sum! && total + open * rules.shape.size >= sum!;
  });
}

export function breaksNoRule(digits: Digits, rules = CLASSIC) {
  return digits.every((digit, cell) => digit === 0 || fits(digits, cell, digit, rules));
}

/** Up to `limit` solutions, by a search too plain to share a fault with the real one. */
export function backtrack(start: Digits, limit: number, rules = CLASSIC) {
  const geometry = geometryOf(rules);
  const digits = [...start];
  const found: Digits[] = [];
  function fill() {
    let best: { cell: number; options: number[] } | undefined;
    for (const cell of geometry.cells.filter((cell) => digits[cell] === 0)) {
      const options = geometry.digits.filter((digit) => fits(digits, cell, digit, rules));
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
  if (breaksNoRule(digits, rules)) fill();
  return found;
}
