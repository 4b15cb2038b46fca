import { type DigitSet, setOf } from './bits';
import { type Constraint, narrowed } from './constraint';
import type { Digits } from './digits';
import type { Geometry } from './geometry';

/** The digits that the rules leave for a cell, whatever it holds now. */
export function candidatesAt(geometry: Geometry, digits: Digits, cell: number): DigitSet {
  let set = leftByPeers(geometry, digits, cell);
  for (const constraint of geometry.constraintsOf[cell])
    set &= leftByConstraint(geometry, digits, cell, constraint);
  return set;
}

/** The digits that one constraint leaves for one of its cells. */
export function leftByConstraint(
  geometry: Geometry,
  digits: Digits,
  cell: number,
  constraint: Constraint,
): DigitSet {
  const options = constraint.cells.map((other) =>
    other !== cell && digits[other] ? setOf(digits[other]) : leftByPeers(geometry, digits, other),
  );
  return narrowed(constraint, geometry.size, options)?.[constraint.cells.indexOf(cell)] ?? 0;
}

function leftByPeers({ peers, allDigits }: Geometry, digits: Digits, cell: number): DigitSet {
  let seen = 0;
  // A blank sets the lowest bit, which is dropped: that is faster than asking each peer.
  for (const peer of peers[cell]) seen |= 1 << digits[peer];
  return allDigits & ~(seen >> 1);
}
