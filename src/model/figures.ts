/** The parts of which every rule's picture is made. Lengths are in cells. */
import { range, type Shape } from './shape';

/** From the grid's top left corner. */
export type Coordinates = readonly [x: number, y: number];

/** A picture's palette turns these into colours. `ink` and `paper` follow the theme. */
export type Colour = 'ink' | 'paper' | 'black' | 'white' | Grey | Hue;

/** What lies under the first two shows through them. */
export type Grey = 'shadow' | 'guide' | 'grey' | 'dark grey';

export type Hue = 'green' | 'purple' | 'blue' | 'orange' | 'teal' | 'lilac';

export type Figure =
  | { readonly kind: 'shade'; readonly cells: readonly number[] }
  | { readonly kind: 'dashed-outline'; readonly cells: readonly number[]; readonly label?: string }
  | Sign
  | Part;

/** Unless it is in a sign, it lies under the lines of the grid. */
export type Part = Stroke | Oval | Square | Writing;

/** Something small that is to be read. It lies over all lines, and gives way to other signs. */
export interface Sign {
  readonly kind: 'sign';
  /** Where it may stand, the best place first. */
  readonly spots: readonly Coordinates[];
  /** Their coordinates count from its spot. */
  readonly parts: readonly Part[];
  /** What a link draws in their place, as it cannot draw a stroke that is smaller than a cell. */
  readonly inLink?: readonly Part[];
}

export interface Stroke {
  readonly kind: 'stroke';
  readonly points: readonly Coordinates[];
  readonly width: number;
  readonly colour: Colour;
  /** It has a rim of paper, so that the eye can follow it across a line of the same colour. */
  readonly isRimmed?: boolean;
}

/** A circle or, with a second centre, a pill. */
export interface Oval {
  readonly kind: 'oval';
  readonly at: Coordinates;
  readonly to?: Coordinates;
  readonly radius: number;
  readonly fill?: Colour;
  readonly edge?: Colour;
}

export interface Square extends Omit<Oval, 'kind' | 'to'> {
  readonly kind: 'square';
}

export interface Writing {
  readonly kind: 'text';
  /** Its centre. */
  readonly at: Coordinates;
  readonly text: string;
  readonly height: number;
  /** Clockwise, in degrees. */
  readonly angle?: number;
  /** By default, ink. */
  readonly colour?: Colour;
}

const THIN = 0.05;
export const THICK = 0.24;
/** The spot of a sign, as its parts see it. */
export const HERE: Coordinates = [0, 0];
/** How far a sign moves along a cell's side to make room for another. */
const ASIDE = 0.3;
/** Two little killers and each other kind of outside clue fit in front of one cell. */
const OUTSIDE_RINGS = 6;

export function writing(at: Coordinates, text: string | number, height: number): Writing {
  return { kind: 'text', at, text: String(text), height };
}

export function sign(spots: readonly Coordinates[], ...parts: Part[]): Sign {
  return { kind: 'sign', spots, parts };
}

/** Midway between two cells, or else to either side of that. */
export function spotsBetween(shape: Shape, [a, b]: readonly number[]): Coordinates[] {
  const middle = centreOf(shape, a, b);
  return [0, ASIDE, -ASIDE].map((length) => beside(middle, centreOf(shape, b), length));
}

/** From a square outside the grid, ever further from the cell that it faces. */
export function spotsBehind([x, y]: Coordinates, [faceX, faceY]: Coordinates): Coordinates[] {
  const [right, down] = [x - faceX, y - faceY];
  // A diagonal clue is hard to follow from afar. With fewer spots, it chooses before the others.
  const rings = right !== 0 && down !== 0 ? OUTSIDE_RINGS - 1 : OUTSIDE_RINGS;
  return range(rings).map((ring) => [x + ring * right, y + ring * down]);
}

/** Small writing at the foot of a cell, or else at its head. */
export function footnote(shape: Shape, cell: number, text: string): Sign {
  const [x, y] = centreOf(shape, cell);
  const spots = [0.36, -0.36].map((down): Coordinates => [x, y + down]);
  return sign(spots, writing(HERE, text, Math.min(0.2, 1.45 / text.length)));
}

/** A sign's parts, where they are if it stands at that spot. */
export function partsAt(parts: readonly Part[], [right, down]: Coordinates): Part[] {
  const moved = ([x, y]: Coordinates): Coordinates => [x + right, y + down];
  return parts.map((part) => {
    if (part.kind === 'stroke') return { ...part, points: part.points.map(moved) };
    if (part.kind !== 'oval') return { ...part, at: moved(part.at) };
    return { ...part, at: moved(part.at), to: part.to && moved(part.to) };
  });
}

/** A line with a letter on it, as its colour tells nothing on paper or to a colour-blind player. */
export function taggedLine(
  cells: readonly number[],
  shape: Shape,
  colour: Colour,
  tag: string,
): Figure[] {
  const points = cells.map((cell) => centreOf(shape, cell));
  // A step to a side neighbour is best. At a corner, the letter could belong to a crossing line.
  const oddity = (at: number): number => Math.abs(distance(points[at], points[at + 1]) - 1);
  const steps = range(cells.length - 1)
    .sort((a, b) => oddity(a) - oddity(b))
    .map((at) => spotsBetween(shape, cells.slice(at, at + 2)));
  const spots = [...steps.map(([middle]) => middle), ...steps.flatMap((step) => step.slice(1))];
  const radius = 0.125 + 0.05 * tag.length;
  return [
    { ...stroke(points, colour, THICK), isRimmed: true },
    sign(spots, { kind: 'oval', at: HERE, radius, fill: colour }, writing(HERE, tag, 0.22)),
  ];
}

/** The centre of a cell, or the point midway between several. */
export function centreOf({ size }: Shape, ...cells: number[]): Coordinates {
  const mean = (values: number[]): number => values.reduce((a, b) => a + b) / values.length + 0.5;
  return [mean(cells.map((cell) => cell % size)), mean(cells.map((cell) => (cell / size) | 0))];
}

export function stroke(
  points: readonly Coordinates[],
  colour: Colour,
  width: number = THIN,
): Stroke {
  return { kind: 'stroke', points, width, colour };
}

/** Two short strokes that meet at `tip`, and point away from `from`. */
export function arrowHead(
  from: Coordinates,
  tip: Coordinates,
  colour: Colour,
  length: number = 0.16,
): Stroke {
  const neck = towards(tip, from, length);
  return stroke([beside(neck, tip, length), tip, beside(neck, tip, -length)], colour);
}

export function distance(a: Coordinates, b: Coordinates): number {
  return Math.hypot(b[0] - a[0], b[1] - a[1]);
}

export function towards(from: Coordinates, to: Coordinates, length: number): Coordinates {
  const share = shareOf(from, to, length);
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

/** The point that is `length` to the side of `from`, for someone who faces `to`. */
export function beside(from: Coordinates, to: Coordinates, length: number): Coordinates {
  const share = shareOf(from, to, length);
  return [from[0] + (to[1] - from[1]) * share, from[1] - (to[0] - from[0]) * share];
}

/** A line from a link may step from a cell to itself, and then has no direction. */
function shareOf(from: Coordinates, to: Coordinates, length: number): number {
  const whole = distance(from, to);
  return whole > 0 ? length / whole : 0;
}
