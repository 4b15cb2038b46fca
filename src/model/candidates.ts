import { setOf, type DigitSet } from './bits';
import { narrowed } from './constraint';
import type { Digits } from './digits';
import type { Geometry } from './geometry';

/** The digits that the rules leave for a cell, whatever it holds now. */
export function candidatesAt(geometry: Geometry, digits: Digits, cell: number): DigitSet {
  let set = leftByPeers(geometry, digits, cell);
  for (const constraint of geometry.constraintsOf[cell]) {
    const options = constraint.cells.map((other) =>
      other !== cell && digits[other] ? setOf(digits[other]) : leftByPeers(geometry, digits, other),
    );
    set &= narrowed(constraint, geometry.size, options)?.[constraint.cells.indexOf(cell)] ?? 0;
  }
  return set;
}

function leftByPeers({ peers, allDigits }: Geometry, digits: Digits, cell: number): DigitSet {
  let seen = 0;
  // A blank sets the lowest bit, which is dropped: that is faster than asking each peer.
  for (const peer of peers[cell]) seen |= 1 << digits[peer];
  return allDigits & ~(seen >> 1);
}
