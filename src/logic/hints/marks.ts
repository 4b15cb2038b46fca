/** What pencil marks say about the player. They are never a proof of anything about the puzzle. */
import { type Candidate, type DigitSet, digitsIn, setOf } from '../../model/bits';
import { geometryOf } from '../../model/geometry';
import { applyMove } from '../../model/moves';
import type { Position } from '../../model/position';

/**
 * Whether the player has struck the candidate out. Many players mark only some digits, so a digit
 * that a cell's marks lack counts only if it is marked elsewhere in each of the cell's houses.
 */
export function isStruck({ rules, grid, marks }: Position, { cell, digit }: Candidate): boolean {
  const set = setOf(digit);
  if (marks[cell] === 0 || marks[cell] & set) return false;
  return geometryOf(rules).housesOf[cell].every(({ cells }) =>
    cells.some((other) => (grid[other] ? grid[other] === digit : marks[other] & set)),
  );
}

/** Whether the marks can hold the removals, and would change. */
export function showsInMarks({ grid, marks }: Position, remove: readonly Candidate[]): boolean {
  const open = remove.filter(({ cell }) => grid[cell] === 0);
  return (
    open.every(({ cell }) => marks[cell]) &&
    open.some(({ cell, digit }) => marks[cell] & setOf(digit))
  );
}

/** Every candidate is marked, but for those that the player has rightly struck out. */
export function pencilledIn(position: Position, possible: readonly DigitSet[]): Position {
  const marks = [...applyMove(position, { kind: 'fillMarks' }).marks];
  for (const cell of marks.keys()) {
    for (const digit of digitsIn(marks[cell] & ~possible[cell]))
      if (isStruck(position, { cell, digit })) marks[cell] &= ~setOf(digit);
  }
  return { ...position, marks };
}
