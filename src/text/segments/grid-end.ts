/**
 * Chooses where a grid of several lines ends, given its size and the lines that could be its rows.
 * Every way to divide those lines into grids has a cost, and the cheapest is taken. If several are
 * equally cheap, the rows that they disagree on are reported as one damaged piece.
 */
import { range } from '../../model/shape';
import { areEven, gapsBetween } from './gaps';
import { COST, isSure, mayBeGap, stepsFrom, touchesRow } from './pieces';
import type { Ahead, Piece, CostedPiece } from './pieces';
import { DOUBT, type Slot } from './slots';

/**
 * How many grids to look ahead when nothing marks where one ends. A missing row shifts all later
 * rows, which makes digits clash in most grids, even sparse ones. Among ten, one nearly always
 * does.
 */
const GRIDS_AHEAD = 10;

/** @param look Returns up to `count` slots, starting at the first that could belong to the grid. */
export function firstGrid(
  size: number,
  look: (count: number) => Ahead,
): Piece & Pick<Ahead, 'slots'> {
  const near = look(size + 1);
  const clear = clearGrid(near);
  if (clear) return { ...clear, slots: near.slots };
  const far = look(size * GRIDS_AHEAD);
  return { ...(gridInStep(far) ?? cheapestDivision(upToLoneGrid(far))), slots: far.slots };
}

function cheapestDivision(ahead: Ahead): Piece {
  const { slots, isComplete, size } = ahead;

  const steps = slots.map((_, start) => stepsFrom(ahead, start));
  // Leftover rows at the end of the look-ahead cost nothing, since their grid may go on beyond it.
  const toEnd: number[] = [];
  for (let at = slots.length; at >= 0; at--) {
    const isFree = at === slots.length || (!isComplete && at > slots.length - size);
    toEnd[at] = isFree ? 0 : Math.min(...steps[at].map(({ end, cost }) => cost + toEnd[end]));
  }
  const reached = new Set([0]);
  const grids: CostedPiece[] = [];
  let end = 0;
  for (let at = 0; at < slots.length && (at < end || grids.length === 0); at++) {
    if (!reached.has(at)) continue;
    for (const step of steps[at].filter(
      ({ cost, end: next }) => cost + toEnd[next] === toEnd[at],
    )) {
      reached.add(step.end);
      end = Math.max(end, step.end);
      if (step.rows.length > 0) grids.push(step);
    }
  }
  if (grids.length <= 1) return grids[0] ?? { end: slots.length, rows: [] };
  const rows = slots.slice(grids[0].start, end).filter(({ doubt }) => doubt === undefined);
  return { end, rows, isUnclear: true };
}

/** The first grid, if it is set apart so clearly that no more lines need be looked at. */
function clearGrid({ slots, size }: Ahead): Piece | undefined {
  const start = slots.findIndex((slot) => isSure(slot) || mayBeGap(slot));
  const rows = slots.slice(start, start + size);
  if (start < 0 || rows.length < size) return undefined;
  const hasSureEnds = isSure(rows[0]) && isSure(rows[size - 1]);
  const allowed = hasSureEnds ? DOUBT.some : DOUBT.slight;
  if (rows.some(({ doubt = 0 }) => doubt > allowed)) return undefined;
  const gaps = gapsBetween(rows, rows);
  const next = slots.at(start + size);
  const isApart = !next || (next.gap !== '' && !gaps.includes(next.gap));
  const isClear = isApart ? hasSureEnds || start === 0 : hasSureEnds && !isSure(next);
  return isClear && areEven(gaps) ? { end: start + size, rows } : undefined;
}

/**
 * Cuts the look-ahead off after the first whole, clash-free grid that stands apart from other rows.
 * No cheapest division would split that grid, so what follows it cannot matter.
 */
function upToLoneGrid(ahead: Ahead): Ahead {
  const { slots, size } = ahead;
  for (let start = 0, end = 1; end < slots.length; end++) {
    if (touchesRow(slots, end)) continue;
    const isLone = end - start === size && slots[end].line.kind === 'empty';
    if (isLone && !ahead.clashes(slots.slice(start, end)))
      return { ...ahead, slots: slots.slice(0, end), isComplete: true };
    start = end;
  }
  return ahead;
}

/**
 * A shortcut for long runs of regular grids. If the slots divide evenly into grids, and starting at
 * another row would not remove enough clashes to outweigh a damaged grid, the first `size` rows are
 * the grid and no search is needed.
 */
function gridInStep(ahead: Ahead): Piece | undefined {
  const { slots, size, isComplete } = ahead;
  const isRow = (slot: Slot): boolean => isSure(slot) || slot.doubt === DOUBT.slight;
  if (
    slots.length === 0 ||
    slots.length % size !== 0 ||
    !slots.every((slot) => isRow(slot) && !mayBeGap(slot))
  )
    return undefined;
  const rows = slots.slice(0, size);
  const gaps = gapsBetween(rows, rows);
  if (
    !areEven(gaps) ||
    !slots.every(({ gap }, at) => at % size === 0 || gap === gaps[(at % size) - 1])
  )
    return undefined;
  const clashesFrom = (shift: number): number => {
    let count = 0;
    for (let at = shift; at + size <= slots.length; at += size)
      if (ahead.clashes(slots.slice(at, at + size))) count++;
    return count;
  };
  const least = clashesFrom(0) - COST.damage / COST.clash;
  const isInStep =
    least <= 0 || (!isComplete && range(size).every((shift) => clashesFrom(shift) >= least));
  return isInStep ? { end: size, rows } : undefined;
}
