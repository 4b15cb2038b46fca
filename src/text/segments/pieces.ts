/** The pieces that lines can be divided into, and what each costs. */
import { isGap } from '../lines/line';
import { areEven, gapsBetween } from './gaps';
import type { Slot } from './slots';

/** The penalty for each unusual thing that a division assumes, in the same units as `DOUBT`. */
export const COST = {
  /** Taking a line that could be a row as a title or a count. */
  heading: 2,
  /** Taking a line of the grid's own blanks as a frame. Two cost less than a damaged grid. */
  frame: 11,
  /** A grid with a clash. It costs less than damage, so a duplicate alone never moves an end. */
  clash: 10,
  /** A comment or gap where no band ends. Still cheaper than two damaged grids. */
  unevenGaps: 25,
  /** A grid with the wrong number of rows, plus a little for each row that it has or lacks. */
  damage: 20,
  perRow: 1,
  perMissingRow: 2,
  /** Splitting off one or two rows that touch a grid. They are more likely extra rows of it. */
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

export interface CostedPiece extends Piece {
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

/** Every piece that can start at a slot. */
export function stepsFrom(ahead: Ahead, start: number): CostedPiece[] {
  const { slots, size } = ahead;
  const steps: CostedPiece[] = [];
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

function wholeGrid(ahead: Ahead, start: number, end: number): CostedPiece | undefined {
  const { slots, size } = ahead;
  if (end - start < size) return undefined;
  const rows = chooseRows(slots.slice(start, end), size);
  if (!rows) return undefined;
  const isEven = areEven(gapsBetween(slots.slice(start, end), rows));
  if (!isEven && (touchesRow(slots, start) || touchesRow(slots, end))) return undefined;
  // An empty line between two grids separates them, so neither may use it as an empty row.
  const isBorrowed = (at: number, beyond: number): boolean =>
    slots[at].line.kind === 'empty' &&
    slots[at].line.text.length < size &&
    beyond >= 0 &&
    beyond < slots.length &&
    slots[Math.max(at, beyond)].gap === '' &&
    !isGap(slots[beyond].line);
  if (isBorrowed(start, start - 1) || isBorrowed(end - 1, end)) return undefined;
  // Clashes must not decide whether an empty line at the top or the bottom is a row. Otherwise a
  // missing row could pass for an empty one.
  const isOpenEnded = slots[start].line.kind === 'empty' || slots[end - 1].line.kind === 'empty';
  const clashes = !isOpenEnded && ahead.clashes(rows);
  const cost = doubtOf(rows) + (isEven ? 0 : COST.unevenGaps) + (clashes ? COST.clash : 0);
  return { start, end, rows, cost };
}

function damagedGrid({ slots, size }: Ahead, start: number, end: number): CostedPiece | undefined {
  if (mayBeGap(slots[start]) || mayBeGap(slots[end - 1])) return undefined;
  const all = slots.slice(start, end);
  const rows = all.filter((slot) => !mayBeGap(slot));
  if (rows.length === size) return undefined;
  const isOrphan =
    rows.length <= MAX_ORPHANS && (touchesRow(slots, start) || touchesRow(slots, end));
  const gaps = gapsBetween(all, rows);
  const kinds = new Set(gaps).size;
  // If the piece holds a whole grid's worth of unbroken rows and a gap, those rows are a grid.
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

export function mayBeGap({ line, doubt }: Slot): boolean {
  return doubt !== undefined && isGap(line);
}

export function isSure({ doubt }: Slot): boolean {
  return doubt === undefined;
}

/** Whether nothing stands between a slot and the one before it, and both have to be rows. */
export function touchesRow(slots: readonly Slot[], at: number): boolean {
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
 * Picks the `size` slots that are the rows, or returns undefined if that is unclear. Lines that
 * could be either a row or a gap become rows, the likeliest first. Failing that, those that stand
 * between two bands are gaps and the rest are rows.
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
