import { setOf, type DigitSet } from './bits';
import type { Digits } from './digits';
import type { Geometry } from './geometry';

/** The digits that the rules leave for a cell, whatever it holds now. */
export function candidatesAt(geometry: Geometry, digits: Digits, cell: number): DigitSet {
  let set = leftByPeers(geometry, digits, cell);
  for (const constraint of geometry.constraintsOf[cell]) {
    const options = constraint.cells.map((other) =>
      other !== cell && digits[other] ? setOf(digits[other]) : leftByPeers(geometry, digits, other),
    );
    set &= constraint.narrow(options)[constraint.cells.indexOf(cell)];
  }
  return set;
}

function leftByPeers({ peers, allDigits }: Geometry, digits: Digits, cell: number): DigitSet {
  let set = allDigits;
  for (const peer of peers[cell]) if (digits[peer]) set &= ~setOf(digits[peer]);
  return set;
}
