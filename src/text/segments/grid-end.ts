/**
 * The one place that decides where a grid of several lines ends. Every way to divide the lines
 * ahead into grids has a cost, and the cheapest is taken. Where several are as cheap, the rows
 * that they disagree on are one damaged piece: no grid is ever guessed.
 */
import { range } from '../../model/shape';
import { isGap } from '../lines/line';
import { DOUBT, type Slot } from './slots';

/** What is unusual about a division, in the units of a slot's `doubt`. */
const COST = {
  /** A line that could be a row is a title or a count. */
  heading: 2,
  /** A line of the grid's own blanks is a frame. Two cost less than a damaged grid. */
  frame: 11,
  /** Below any damage, so that a duplicate alone never moves a grid's end. */
  clash: 10,
  /** A comment or gap where no band ends. Still cheaper than two damaged grids. */
  unevenGaps: 25,
  /** The wrong number of rows, and then each row that it spoils or lacks. */
  damage: 20,
  perRow: 1,
  perMissingRow: 2,
  /** A row or two that touch a grid are more likely its own than a grid of theirs. */
  orphan: 20,
};
const MAX_ORPHANS = 2;

export interface Piece {
  /** The first slot after it. */
  readonly end: number;
  /** Empty if it is only headings. */
  readonly rows: readonly Slot[];
  /** Divisions that are equally cheap take other lines as its rows. */
  readonly isUnclear?: boolean;
}

interface Step extends Piece {
  readonly start: number;
  readonly cost: number;
}

export interface Ahead {
  readonly slots: readonly Slot[];
  /** No more rows follow the slots. */
  readonly isComplete: boolean;
  readonly size: number;
  clashes(rows: readonly Slot[]): boolean;
}

/** The first grid among the slots. */
export function firstGrid(ahead: Ahead): Piece {
  const { slots, isComplete, size } = ahead;
  const inStep = slots.length > 0 ? gridInStep(ahead) : undefined;
  if (inStep) return inStep;
  const steps = slots.map((_, start) => stepsFrom(ahead, start));
  // Rows beyond the last whole grid in sight cost nothing if more may follow them.
  const toEnd: number[] = [];
  for (let at = slots.length; at >= 0; at--) {
    const isFree = at === slots.length || (!isComplete && at > slots.length - size);
    toEnd[at] = isFree ? 0 : Math.min(...steps[at].map(({ end, cost }) => cost + toEnd[end]));
  }
  const reached = new Set([0]);
  const grids: Step[] = [];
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
export function clearGrid({ slots, size }: Ahead): Piece | undefined {
  const start = slots.findIndex((slot) => isSure(slot) || mayBeGap(slot));
  const rows = slots.slice(start, start + size);
  if (start < 0 || rows.length < size || rows.some(({ doubt = 0 }) => doubt > DOUBT.slight))
    return undefined;
  const gaps = gapsBetween(rows, rows);
  const next = slots.at(start + size);
  const isApart = !next || (next.gap !== '' && !gaps.includes(next.gap));
  const hasSureEnds = isSure(rows[0]) && isSure(rows[size - 1]);
  const isClear = isApart ? hasSureEnds || start === 0 : hasSureEnds && !isSure(next);
  return isClear && areEven(gaps) ? { end: start + size, rows } : undefined;
}

/**
 * The first grid, if the slots are all rows of even grids, and shifting them would not end enough
 * clashes to pay for a damaged one. This spares a long run of grids the search.
 */
function gridInStep(ahead: Ahead): Piece | undefined {
  const { slots, size, isComplete } = ahead;
  const isRow = (slot: Slot): boolean => isSure(slot) || slot.doubt === DOUBT.slight;
  if (slots.length % size !== 0 || !slots.every((slot) => isRow(slot) && !mayBeGap(slot)))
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

function stepsFrom(ahead: Ahead, start: number): Step[] {
  const { slots, size } = ahead;
  const steps: Step[] = [];
  const { doubt, line } = slots[start];
  if (doubt !== undefined)
    steps.push({
      start,
      end: start + 1,
      rows: [],
      cost: line.kind === 'rule' ? COST.frame : isGap(line) ? 0 : COST.heading,
    });
  let sure = 0;
  for (let end = start + 1; end <= Math.min(slots.length, start + size * 2 + 1); end++) {
    if (!mayBeGap(slots[end - 1])) sure++;
    if (sure > size * 1.5) break;
    const step = wholeGrid(ahead, start, end) ?? damagedGrid(ahead, start, end);
    if (step) steps.push(step);
  }
  return steps;
}

function wholeGrid(ahead: Ahead, start: number, end: number): Step | undefined {
  const { slots, size } = ahead;
  if (end - start < size) return undefined;
  const rows = chooseRows(slots.slice(start, end), size);
  if (!rows) return undefined;
  const isEven = areEven(gapsBetween(slots.slice(start, end), rows));
  if (!isEven && (touchesRow(slots, start) || touchesRow(slots, end))) return undefined;
  // An empty line between two grids separates them, and is neither's row.
  const isBorrowed = (at: number, beyond: number): boolean =>
    slots[at].line.kind === 'empty' &&
    slots[at].line.text.length < size &&
    beyond >= 0 &&
    beyond < slots.length &&
    slots[Math.max(at, beyond)].gap === '' &&
    !isGap(slots[beyond].line);
  if (isBorrowed(start, start - 1) || isBorrowed(end - 1, end)) return undefined;
  // Which end has the empty row is not left to clashes, or a lost row would pass for an empty one.
  const isOpenEnded = slots[start].line.kind === 'empty' || slots[end - 1].line.kind === 'empty';
  const clashes = !isOpenEnded && ahead.clashes(rows);
  const cost = doubtOf(rows) + (isEven ? 0 : COST.unevenGaps) + (clashes ? COST.clash : 0);
  return { start, end, rows, cost };
}

function damagedGrid({ slots, size }: Ahead, start: number, end: number): Step | undefined {
  if (mayBeGap(slots[start]) || mayBeGap(slots[end - 1])) return undefined;
  const all = slots.slice(start, end);
  const rows = all.filter((slot) => !mayBeGap(slot));
  if (rows.length === size) return undefined;
  const isOrphan =
    rows.length <= MAX_ORPHANS && (touchesRow(slots, start) || touchesRow(slots, end));
  const gaps = gapsBetween(all, rows);
  const kinds = new Set(gaps).size;
  // Rows that a gap sets apart, and that are enough for a grid, are no part of another.
  if (
    kinds > 1 &&
    gaps
      .map((gap) => (gap ? 'g' : '-'))
      .join('')
      .includes('-'.repeat(size - 1))
  )
    return undefined;
  const cost =
    COST.damage +
    doubtOf(rows) +
    rows.length * COST.perRow +
    Math.min(Math.abs(rows.length - size), MAX_ORPHANS) * COST.perMissingRow +
    Math.max(0, kinds - 2) * COST.unevenGaps +
    (isOrphan ? COST.orphan : 0);
  return { start, end, rows, cost };
}

function mayBeGap({ line, doubt }: Slot): boolean {
  return doubt !== undefined && isGap(line);
}

function isSure({ doubt }: Slot): boolean {
  return doubt === undefined;
}

/** Whether nothing stands between a slot and the one before it, and both have to be rows. */
function touchesRow(slots: readonly Slot[], at: number): boolean {
  return (
    at > 0 &&
    at < slots.length &&
    slots[at].gap === '' &&
    isSure(slots[at]) &&
    isSure(slots[at - 1])
  );
}

function doubtOf(rows: readonly Slot[]): number {
  return rows.reduce((sum, { doubt = 0 }) => sum + doubt, 0);
}

/**
 * Which of the slots are the rows of a whole grid, if that is clear. Lines that can be gaps are
 * taken as rows by how likely they are, or else wherever no band ends.
 */
function chooseRows(slots: readonly Slot[], size: number): Slot[] | undefined {
  if (slots.length === size) return [...slots];
  const last = slots.length - 1;
  const isOptional = (slot: Slot, at: number): boolean => at > 0 && at < last && mayBeGap(slot);
  for (const limit of [0, ...new Set(slots.map(({ doubt = 0 }) => doubt))]) {
    const rows = slots.filter((slot, at) => !isOptional(slot, at) || (slot.doubt ?? 0) <= limit);
    if (rows.length === size) return rows;
  }
  const band = size / (slots.length - size + 1);
  if (!Number.isInteger(band)) return undefined;
  const rows = slots.filter((slot, at) => at % (band + 1) !== band || !isOptional(slot, at));
  return rows.length === size ? rows : undefined;
}

/** What stands between each row and the next, with the slots that are no rows. */
export function gapsBetween(slots: readonly Slot[], rows: readonly Slot[]): string[] {
  if (slots.length === rows.length) return rows.slice(1).map(({ gap }) => gap);
  const gaps: string[] = [];
  let gap = '';
  for (const slot of slots.slice(1)) {
    gap += slot.gap;
    if (slot === rows[gaps.length + 1]) {
      gaps.push(gap);
      gap = '';
    } else gap += slot.line.kind === 'hollow' ? 'r' : slot.line.kind[0];
  }
  return gaps;
}

/** All gaps are alike, but perhaps for those between the bands. */
function areEven(gaps: readonly string[]): boolean {
  const band = gaps.findIndex((gap) => gap !== gaps[0]) + 1;
  if (band === 0) return true;
  const isBandGap = (at: number): boolean => (at + 1) % band === 0;
  return (
    (gaps.length + 1) % band === 0 &&
    gaps.every((gap, at) => gap === gaps[isBandGap(at) ? band - 1 : 0])
  );
}
