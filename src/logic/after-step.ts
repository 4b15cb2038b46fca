/** What a step of a solution does to a position. */
import { setOf } from '../model/bits';
import { cellName } from '../model/houses';
import { applyMove } from '../model/moves';
import type { Position } from '../model/position';
import type { Step } from './step';
import { listOf } from '../model/words';

/** A removal shows only in a cell that has marks. */
export function afterStep(position: Position, { place, remove }: Step): Position {
  const marks = [...position.marks];
  for (const { cell, digit } of remove) marks[cell] &= ~setOf(digit);
  return place.reduce<Position>((now, entry) => applyMove(now, { kind: 'enter', ...entry }), {
    ...position,
    marks,
  });
}

export function describeEffect({ place, remove }: Step): string {
  return place.length > 0
    ? `Entered ${listOf(place.map(({ cell, digit }) => `${digit} in ${cellName(cell)}`))}.`
    : `Removed ${listOf(remove.map(({ cell, digit }) => `${digit} from ${cellName(cell)}`))}.`;
}
