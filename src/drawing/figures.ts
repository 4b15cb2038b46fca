/** The rules' figures as SVG elements, which pictures and the board both draw. */
import {
  beside,
  type Colour,
  type Coordinates,
  distance,
  type Hue,
  type Oval,
  type Part,
  type Square,
} from '../model/figures';
import type { Extra } from '../model/rule';
import type { Owned } from './arrangement';
import { type Attributes, rounded } from './markup';
import type { Inks } from './palette';
import { CELL, pathThrough, writePoint } from './plane';

export interface Element {
  readonly name: 'path' | 'text';
  readonly attributes: Attributes;
  readonly text?: string;
}

/** Each is mixed with the paper, so that it suits any theme and digits stay readable on it. */
const HUES: Record<Hue, string> = {
  green: '#22c422',
  purple: '#dc32dc',
  blue: '#14a5f5',
  orange: '#fa8c28',
  teal: '#0a9b8c',
  lilac: '#9678f0',
};
const HUE_SHARE = 0.5;
const OPACITIES: Partial<Record<Colour, number>> = { shadow: 0.17, guide: 0.28 };
const EDGE_WIDTH = 0.035;

/** A clue that is broken is drawn in the colour of faults. */
export function elementsOf(
  layer: readonly Owned<Part>[],
  inks: Inks,
  broken: ReadonlySet<Extra>,
): Element[] {
  return layer.map(({ figure, extra }) =>
    elementOf(figure, (part, colour) => ({
      [part]: colour ? paintOf(colour, inks, broken.has(extra), part === 'stroke') : 'none',
      [`${part}-opacity`]: colour && OPACITIES[colour],
    })),
  );
}

function paintOf(colour: Colour, inks: Inks, isBroken: boolean, isStroke: boolean): string {
  const ink = isBroken ? inks.fault : inks.ink;
  switch (colour) {
    case 'ink':
    case 'shadow':
    case 'guide':
      return ink;
    case 'paper':
      return inks.paper;
    case 'black':
    case 'white':
      // A broken dot keeps its colour, which says what it asks. Only its rim changes.
      if (isBroken && isStroke) return ink;
      return colour === 'black' ? '#000' : '#fff';
    case 'grey':
      return inks.tint(ink, isBroken ? 0.4 : 0.24);
    case 'dark grey':
      return inks.tint(ink, isBroken ? 0.9 : 0.56);
    default:
      return isBroken ? inks.tint(ink, 0.4) : inks.tint(HUES[colour], HUE_SHARE);
  }
}

function elementOf(
  figure: Part,
  paint: (part: 'fill' | 'stroke', colour?: Colour) => Attributes,
): Element {
  const path = (d: string, width: number, edge?: Colour, fill?: Colour): Element => ({
    name: 'path',
    attributes: {
      d,
      'stroke-width': width * CELL,
      'stroke-linecap': 'round',
      'stroke-linejoin': 'round',
      ...paint('stroke', edge),
      ...paint('fill', fill),
    },
  });
  switch (figure.kind) {
    case 'stroke':
      return path(pathThrough(figure.points.map(scaled)), figure.width, figure.colour);
    case 'oval':
      return path(ovalPath(figure), EDGE_WIDTH, figure.edge, figure.fill);
    case 'square':
      return path(squarePath(figure), EDGE_WIDTH, figure.edge, figure.fill);
    case 'text': {
      const turn = figure.angle ? ` rotate(${figure.angle})` : '';
      const attributes = {
        transform: `translate(${writePoint(scaled(figure.at))})${turn}`,
        y: 0.35 * figure.height * CELL,
        'font-size': figure.height * CELL,
        'font-weight': 600,
        'text-anchor': 'middle',
        ...paint('fill', figure.colour ?? 'ink'),
      };
      return { name: 'text', attributes, text: figure.text };
    }
  }
}

function squarePath({ at: [x, y], radius }: Square): string {
  const side = rounded(2 * radius * CELL);
  return `M${writePoint(scaled([x - radius, y - radius]))}h${side}v${side}h${-side}Z`;
}

function scaled([x, y]: Coordinates): Coordinates {
  return [x * CELL, y * CELL];
}

/** Two half circles, joined by straight sides if their centres differ. */
function ovalPath({ at, to = at, radius }: Oval): string {
  const facing: Coordinates = distance(at, to) > 0 ? to : [at[0] + 1, at[1]];
  const [dx, dy] = [0, 1].map((axis) => beside(at, facing, radius)[axis] - at[axis]);
  const corner = ([x, y]: Coordinates, side: number): string =>
    writePoint(scaled([x + side * dx, y + side * dy]));
  const arc = `A${writePoint(scaled([radius, radius]))} 0 0 1 `;
  return `M${corner(at, 1)}L${corner(to, 1)}${arc}${corner(to, -1)}L${corner(at, -1)}${arc}${corner(at, 1)}Z`;
}
