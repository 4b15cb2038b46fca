import { digitsIn } from '../../../src/model/bits';
import type { Digits } from '../../../src/model/digits';
import { geometryOf } from '../../../src/model/geometry';
import type { Primitive } from '../../../src/model/primitives/primitive';
import { CLASSIC, type Rules } from '../../../src/model/rules';

function fits(digits: Digits, cell: number, digit: number, rules: Rules) {
  const { peers, constraintsOf } = geometryOf(rules);
  if (peers[cell].some((peer) => digits[peer] === digit)) return false;
  const digitAt = (at: number) => (at === cell ? digit : digits[at]);
  return constraintsOf[cell].every(({ primitives }) =>
    primitives.every((primitive) =>
      mayHold(primitive, primitive.cells.map(digitAt), rules.shape.size),
    ),
  );
}

/** What each primitive means, said as plainly as can be. It is exact once its cells are full. */
function mayHold(primitive: Primitive, values: number[], size: number) {
  const isFull = !values.includes(0);
  switch (primitive.kind) {
    case 'allowed':
      return values.every((value) => value === 0 || digitsIn(primitive.digits).includes(value));
    case 'pair':
      return !isFull || primitive.relation.holds(values[0], values[1]);
    case 'combination':
      return (
        !isFull ||
        primitive.sets.some(
          (set) => digitsIn(set).join() === values.toSorted((a, b) => a - b).join(),
        )
      );
    case 'sequence': {
      const { automaton } = primitive;
      const end = values.reduce<number | undefined>(
        (state, value, at) =>
          state === undefined || !isFull ? state : automaton.next(state, value, at),
        0,
      );
      return !isFull || (end !== undefined && automaton.accepts(end));
    }
  }
  const { weights, total } = primitive;
  const sumWith = (blank: (weight: number) => number) =>
    values.reduce((sum, value, at) => sum + weights[at] * (value || blank(weights[at])), 0);
  return (
    sumWith((weight) => (weight > 0 ? 1 : size)) <= total &&
    total <= sumWith((weight) => (weight > 0 ? size : 1))
  );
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
