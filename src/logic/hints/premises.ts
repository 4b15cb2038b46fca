import { type DigitSet, setOf } from '../../model/bits';
import type { Position } from '../../model/position';
import { Grid } from '../grid';
import { digitsOf, type Step } from '../step';

const SEEN_WITHOUT_MARKS = ['Full House', 'Hidden Single', 'Cage Remainder', 'Innies', 'Outies'];

export function isSeenWithoutMarks({ technique, remove }: Step): boolean {
  return remove.length === 0 && SEEN_WITHOUT_MARKS.includes(technique);
}

/**
 * The candidates that a hint's first step starts from, with each filled cell's digit. Undefined if
 * the digits alone show it all.
 */
export function premisesOf(position: Position, steps: readonly Step[]): DigitSet[] | undefined {
  const { grid: digits, marks } = position;
  if (steps.length === 0 || (steps.every(isSeenWithoutMarks) && !marks.some(Boolean)))
    return undefined;
  const grid = Grid.of(position);
  // A hint does not repeat a removal that the player has made, but may name one that is unproved.
  const named = steps.flatMap(({ candidates, remove, place }) => [
    ...candidates,
    ...remove,
    ...place,
  ]);
  return digits.map((digit, cell) => {
    if (digit) return setOf(digit);
    const own = digitsOf(named.filter((one) => one.cell === cell));
    return grid.at(cell) & (marks[cell] ? marks[cell] | own : ~0);
  });
}
