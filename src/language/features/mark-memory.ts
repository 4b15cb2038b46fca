/** An entry takes its digit from its peers' marks. This gives exactly those back when it goes. */
import { setOf } from '../../model/bits';
import { geometryOf } from '../../model/geometry';
import { applyMove, type Move } from '../../model/moves';
import type { Position } from '../../model/position';
import type { Lines } from '../../text/write/edits';

/**
 * For each open document, by cell and digit: whether the mark was there when an entry came to
 * stand in its way. The text cannot say so, and where nothing is remembered `applyMove` guesses.
 */
const memories = new WeakMap<Lines, Map<number, Map<number, boolean>>>();

/** As `applyMove`, for a move that is about to be written into these lines. */
export function playMove(lines: Lines, before: Position, move: Move): Position {
  const after = applyMove(before, move);
  if (move.kind === 'fillMarks') memories.delete(lines);
  if (after === before || (move.kind !== 'enter' && move.kind !== 'clear')) return after;

  const memory = memories.get(lines) ?? new Map<number, Map<number, boolean>>();
  memories.set(lines, memory);
  const { peers, digits } = geometryOf(before.rules);
  const isFree = ({ grid }: Position, cell: number, digit: number): boolean =>
    !grid[cell] && peers[cell].every((peer) => grid[peer] !== digit);
  const [gone, entered] = [before.grid[move.cell], after.grid[move.cell]];
  const marks = [...after.marks];
  for (const peer of peers[move.cell]) {
    const wasMarked = memory.get(peer)?.get(gone);
    if (gone && wasMarked !== undefined && isFree(after, peer, gone)) {
      const others = marks[peer] & (before.marks[peer] | ~setOf(gone));
      marks[peer] = wasMarked ? others | setOf(gone) : others;
    }
    if (entered && isFree(before, peer, entered)) {
      const isMarked = (before.marks[peer] & setOf(entered)) !== 0;
      memory.set(peer, new Map(memory.get(peer)).set(entered, isMarked));
    }
  }
  // The move has wiped the cell's own marks, so none of them is owed any more.
  memory.set(move.cell, new Map(digits.map((digit) => [digit, false])));
  return { ...after, marks };
}
