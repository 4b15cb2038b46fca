/** A digit covers what its cell held, and leaves its peers' marks. This gives all that back when it goes. */
import { type DigitSet, setOf } from '../model/bits';
import { geometryOf } from '../model/geometry';
import { applyMove, type Move, stepsOf } from '../model/moves';
import type { Position } from '../model/position';
import type { Lines } from '../text/write/edits';

/**
 * For each open document, by cell and digit: whether the mark was there when an entry came to
 * stand in its way. The text cannot say so, and where nothing is remembered `applyMove` guesses.
 */
const memories = new WeakMap<Lines, Map<number, Map<number, boolean>>>();

/** For each open document, by cell: the marks under an entry, and the entry under a given. */
const covered = new WeakMap<
  Lines,
  { marks: Map<number, DigitSet>; entries: Map<number, number> }
>();

/** As `applyMove`, for a move that is about to be written into these lines. */
export function playMove(lines: Lines, before: Position, move: Move): Position {
  if (move.kind === 'colour') return applyMove(before, move);
  if (move.kind === 'several')
    return stepsOf(before, move).reduce((now, step) => playMove(lines, now, step), before);
  return uncover(lines, before, withPeersRestored(lines, before, move), move);
}

function uncover(lines: Lines, before: Position, after: Position, move: Move): Position {
  if (!('cell' in move)) covered.delete(lines);
  if (!('cell' in move) || after === before) return after;
  const { cell } = move;
  const memory = covered.get(lines) ?? {
    marks: new Map<number, DigitSet>(),
    entries: new Map<number, number>(),
  };
  covered.set(lines, memory);
  if (move.kind === 'setGiven') {
    if (!before.givens[cell]) memory.entries.set(cell, before.grid[cell]);
    return move.digit
      ? after
      : { ...after, grid: after.grid.with(cell, memory.entries.get(cell) ?? 0) };
  }
  if (!before.grid[cell] && after.grid[cell]) memory.marks.set(cell, before.marks[cell]);
  const marks = before.grid[cell] && !after.grid[cell] ? memory.marks.get(cell) : undefined;
  if (marks === undefined) return after;
  // Entries that were made meanwhile would have taken some of them.
  const taken = geometryOf(after.rules).peers[cell].filter(
    (peer) => after.grid[peer] && !after.givens[peer],
  );
  const left = taken.reduce((set, peer) => set & ~setOf(after.grid[peer]), marks);
  return { ...after, marks: after.marks.with(cell, left) };
}

function withPeersRestored(lines: Lines, before: Position, move: Move): Position {
  const after = applyMove(before, move);
  if (move.kind === 'fillMarks') memories.delete(lines);
  if (after === before || (move.kind !== 'enter' && move.kind !== 'clear')) return after;

  const memory = memories.get(lines) ?? new Map<number, Map<number, boolean>>();
  memories.set(lines, memory);
  const { peers } = geometryOf(before.rules);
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

  return { ...after, marks };
}
