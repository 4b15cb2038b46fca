/** Pencil marks in their fixed places, and a hint's links between them. */
import type { VNode } from 'preact';
import { digitsIn, setOf, type DigitSet } from '../../model/bits';
import { columnOf, rowOf } from '../../model/houses';
import type { Candidate, Link } from '../../logic/step';
import type { ShownHint } from '../protocol';
import { classes } from './props';

const HINT_ROLES = ['place', 'remove', 'candidates'] as const;

interface MarksProps {
  readonly cell: number;
  readonly marks: DigitSet;
  /** The selected cell's digit. */
  readonly sought: number;
  readonly hint?: ShownHint;
}

/** A candidate that a hint speaks of is drawn whether or not the player has marked it. */
export function drawnMarks(cell: number, marks: DigitSet, hint?: ShownHint): DigitSet {
  const hinted = HINT_ROLES.flatMap((role) => hint?.[role] ?? []).filter((at) => at.cell === cell);
  return hinted.reduce((set, { digit }) => set | setOf(digit), marks);
}

export function Marks({ cell, marks, sought, hint }: MarksProps): VNode {
  function drawMark(digit: number): VNode {
    const role = HINT_ROLES.find((role) =>
      hint?.[role].some((at) => at.cell === cell && at.digit === digit),
    );
    const [x, y] = slotOf(digit);
    return (
      <span
        key={digit}
        class={classes({ mark: true, same: digit === sought })}
        data-hint={role}
        style={{ left: `${100 * x}%`, top: `${100 * y}%` }}
      >
        {`${digit} `}
      </span>
    );
  }
  return <>{digitsIn(marks).map(drawMark)}</>;
}

/** Strong links are solid and weak ones dashed, as Sudoku books draw them. */
export function Links({ links }: { links: readonly Link[] }): VNode {
  return (
    <svg class="chain" viewBox="0 0 9 9" aria-hidden="true">
      {links.map((link) => (
        <path class={link.strong ? 'strong' : 'weak'} d={curveOf(link)} />
      ))}
    </svg>
  );
}

type Point = readonly [x: number, y: number];

// In cells.
const MARK_SPACING = 0.305;
const MARK_RADIUS = 0.145;
const BOW = 0.35;
const MIDDLE: Point = [4.5, 4.5];

/** The centre of a digit's mark, from the top left of its cell. */
function slotOf(digit: number): Point {
  const [across, down] = [(digit - 1) % 3, Math.floor((digit - 1) / 3)];
  return [0.5 + (across - 1) * MARK_SPACING, 0.5 + (down - 1) * MARK_SPACING];
}

function centreOf({ cell, digit }: Candidate): Point {
  const [x, y] = slotOf(digit);
  return [columnOf(cell) + x, rowOf(cell) + y];
}

function distance(a: Point, b: Point): number {
  return Math.hypot(b[0] - a[0], b[1] - a[1]);
}

function towards(from: Point, to: Point, length: number): Point {
  const share = length / distance(from, to);
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

/** Joins the nearest members of the two ends, bowed inwards so as to miss the marks in between. */
function curveOf({ from, to }: Link): string {
  const pairs = from.flatMap((a) => to.map((b) => [centreOf(a), centreOf(b)] as const));
  const [start, end] = pairs.reduce((a, b) => (distance(...a) <= distance(...b) ? a : b));
  const [left, right] = [BOW, -BOW].map((bow): Point => {
    const share = bow / distance(start, end);
    return [
      (start[0] + end[0]) / 2 + (end[1] - start[1]) * share,
      (start[1] + end[1]) / 2 - (end[0] - start[0]) * share,
    ];
  });
  const control = distance(left, MIDDLE) < distance(right, MIDDLE) ? left : right;
  const [first, last] = [start, end].map((point) => towards(point, control, MARK_RADIUS).join());
  return `M${first} Q${control.join()} ${last}`;
}
