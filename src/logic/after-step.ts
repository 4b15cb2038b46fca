import { setOf } from '../model/bits';
import { applyMove } from '../model/moves';
import type { Position } from '../model/position';
import type { Step } from './step';

/** The position once the step is made. A removal shows only in a cell that has marks. */
export function afterStep(position: Position, { place, remove }: Step): Position {
  const marks = [...position.marks];
  for (const { cell, digit } of remove) marks[cell] &= ~setOf(digit);
  return place.reduce<Position>((now, entry) => applyMove(now, { kind: 'enter', ...entry }), {
    ...position,
    marks,
  });
}
