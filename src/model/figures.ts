/** The parts of which every rule's picture is made. Lengths are in cells. */
import type { Shape } from './shape';

/** From the grid's top left corner. */
export type Coordinates = readonly [x: number, y: number];

/** A picture's palette turns these into colours. `ink` and `paper` follow the theme. */
export type Colour = 'ink' | 'paper' | 'black' | 'white' | 'grey' | 'dark grey' | Hue;

export type Hue = 'green' | 'purple' | 'blue' | 'orange' | 'teal' | 'lilac';

export type Figure =
  | { readonly kind: 'shade'; readonly cells: readonly number[] }
  | { readonly kind: 'dashed-outline'; readonly cells: readonly number[]; readonly label?: string }
  | Stroke
  | Oval
  | Square
  | Writing;

export interface Stroke {
  readonly kind: 'stroke';
  readonly points: readonly Coordinates[];
  readonly width: number;
  readonly colour: Colour;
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
}

export const THIN = 0.05;
export const THICK = 0.24;

export function writing(at: Coordinates, text: string | number, height: number): Writing {
  return { kind: 'text', at, text: String(text), height };
}

/** A stroke from centre to centre. */
export function lineThrough(
  cells: readonly number[],
  shape: Shape,
  colour: Colour,
  width: number = THICK,
): Stroke {
  return stroke(
    cells.map((cell) => centreOf(shape, cell)),
    colour,
    width,
  );
}

/** A line with a letter on it, as its colour tells nothing on paper or to a colour-blind player. */
export function taggedLine(
  cells: readonly number[],
  shape: Shape,
  colour: Colour,
  tag: string,
): Figure[] {
  const at = towards(centreOf(shape, cells[0]), centreOf(shape, cells[1]), 0.5);
  return [
    lineThrough(cells, shape, colour),
    { kind: 'oval', at, radius: 0.1 + 0.035 * tag.length, fill: 'paper', edge: colour },
    writing(at, tag, 0.18),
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
  const share = length / distance(from, to);
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

/** The point that is `length` to the side of `from`, for someone who faces `to`. */
export function beside(from: Coordinates, to: Coordinates, length: number): Coordinates {
  const share = length / distance(from, to);
  return [from[0] + (to[1] - from[1]) * share, from[1] - (to[0] - from[0]) * share];
}
