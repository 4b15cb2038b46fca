/** The links of a chain as arrows between pencil marks. */
import type { Candidate, Link } from '../logic/step';
import { geometryOf } from '../model/geometry';
import type { Position } from '../model/position';
import { letteringOf } from './lettering';
import type { ShownMarks } from './overlay';
import { CELL, pathThrough, pointIn, writePoint, type Point } from './plane';

/** Two SVG paths: one to stroke, and one to fill. A link that holds both ways has no head. */
export interface Arrow {
  readonly shaft: string;
  readonly head: string;
  readonly strong: boolean;
}

interface Disc {
  readonly centre: Point;
  readonly radius: number;
}

const BOW = 15;
const HEAD = 4.6;

export function arrowsOf(
  position: Position,
  shown: readonly ShownMarks[],
  links: readonly Link[],
): Arrow[] {
  const geometry = geometryOf(position.rules);
  const lettering = letteringOf(position);
  const middle = (geometry.size * CELL) / 2;

  function discOf({ cell, digit }: Candidate): Disc {
    const mark = lettering.placeMarks(shown[cell].marks).find((each) => each.digit === digit);
    const radius = mark?.radius ?? lettering.digitSize / 2;
    return { centre: pointIn(geometry, cell, mark?.at), radius };
  }

  return links.flatMap(({ from, to, strong, directed }) => {
    const pairs = from
      .flatMap((a) => to.map((b) => [discOf(a), discOf(b)]))
      .map(([start, end]) => ({ start, end, length: distance(start.centre, end.centre) }))
      .filter(({ length }) => length > 0);
    // Of two groups, the nearest members are joined.
    const nearest = pairs.sort((a, b) => a.length - b.length).at(0);
    if (!nearest) return [];
    const headLength = directed ? HEAD : 0;
    return { ...arrowBetween(nearest.start, nearest.end, [middle, middle], headLength), strong };
  });
}

/** It bows towards the middle of the grid, so as to miss the marks in line with its ends. */
function arrowBetween(
  start: Disc,
  end: Disc,
  middle: Point,
  headLength: number,
): Omit<Arrow, 'strong'> {
  const halfway = towards(start.centre, end.centre, distance(start.centre, end.centre) / 2);
  const [left, right] = [BOW, -BOW].map((bow) => beside(halfway, end.centre, bow));
  const control = distance(left, middle) < distance(right, middle) ? left : right;
  const tail = towards(start.centre, control, start.radius);
  const tip = towards(end.centre, control, end.radius + 0.4);
  const neck = towards(tip, control, headLength);
  const barb = (side: number): Point => beside(neck, tip, (side * headLength) / 2);
  return {
    shaft: `M${writePoint(tail)}Q${writePoint(control)} ${writePoint(neck)}`,
    head: headLength ? `${pathThrough([tip, barb(1), barb(-1)])}Z` : '',
  };
}

function distance(a: Point, b: Point): number {
  return Math.hypot(b[0] - a[0], b[1] - a[1]);
}

function towards(from: Point, to: Point, length: number): Point {
  const share = length / distance(from, to);
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

/** The point that is `length` to the side of `from`, for someone who faces `to`. */
function beside(from: Point, to: Point, length: number): Point {
  const share = length / distance(from, to);
  return [from[0] + (to[1] - from[1]) * share, from[1] - (to[0] - from[0]) * share];
}
