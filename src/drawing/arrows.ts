/** The links of a chain as arrows between pencil marks. */
import type { Link } from '../logic/step';
import type { Candidate } from '../model/bits';
import { beside, distance, towards, type Coordinates } from '../model/figures';
import { geometryOf } from '../model/geometry';
import type { Position } from '../model/position';
import { letteringOf } from './lettering';
import type { ShownMarks } from './overlay';
import { CELL, pathThrough, pointIn, writePoint } from './plane';

/** Two SVG paths: one to stroke, and one to fill. A link that holds both ways has no head. */
export interface Arrow {
  readonly shaft: string;
  readonly head: string;
  readonly strong: boolean;
}

interface Disc {
  readonly centre: Coordinates;
  readonly radius: number;
}

const LEAST_BOW = 9;
const BOW_BY_LENGTH = 0.08;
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
      .flatMap((a) => to.map((b) => ({ start: discOf(a), end: discOf(b) })))
      .map((pair) => ({ ...pair, length: distance(pair.start.centre, pair.end.centre) }));
    // Of two groups, the nearest members are joined. Marks that touch leave no room for a line.
    const nearest = pairs.sort((a, b) => a.length - b.length).at(0);
    if (!nearest || nearest.length < nearest.start.radius + nearest.end.radius + 2) return [];
    const headLength = directed ? HEAD : 0;
    return { ...arrowBetween(nearest.start, nearest.end, [middle, middle], headLength), strong };
  });
}

/** It bows towards the middle of the grid, so as to miss the marks in line with its ends. */
function arrowBetween(
  start: Disc,
  end: Disc,
  middle: Coordinates,
  headLength: number,
): Omit<Arrow, 'strong'> {
  const length = distance(start.centre, end.centre);
  const halfway = towards(start.centre, end.centre, length / 2);
  const bow = LEAST_BOW + length * BOW_BY_LENGTH;
  const [left, right] = [bow, -bow].map((side) => beside(halfway, end.centre, side));
  const control = distance(left, middle) < distance(right, middle) ? left : right;
  const tail = towards(start.centre, control, start.radius);
  const tip = towards(end.centre, control, end.radius + 0.4);
  const neck = towards(tip, control, headLength);
  const barb = (side: number): Coordinates => beside(neck, tip, (side * headLength) / 2);
  return {
    shaft: `M${writePoint(tail)}Q${writePoint(control)} ${writePoint(neck)}`,
    head: headLength ? `${pathThrough([tip, barb(1), barb(-1)])}Z` : '',
  };
}
