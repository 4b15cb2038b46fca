/** The parts of which every rule's picture is made. Lengths are in cells. */
import type { Shape } from './shape';

/** From the grid's top left corner. */
export type Coordinates = readonly [x: number, y: number];

/** A picture's palette turns these into colours. `ink` and `paper` follow the theme. */
export type Colour = 'ink' | 'paper' | 'grey' | 'dark grey';

export type Figure =
  | { readonly kind: 'shade'; readonly cells: readonly number[] }
  | { readonly kind: 'dashed-outline'; readonly cells: readonly number[]; readonly label?: string }
  | Stroke
  | Oval;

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

export const THIN = 0.05;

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
