/** The rules' figures as SVG elements, which pictures and the board both draw. */
import {
  beside,
  distance,
  type Colour,
  type Figure,
  type Oval,
  type Coordinates,
} from '../model/figures';
import type { Attributes } from './markup';
import type { Palette } from './palette';
import { CELL, pathThrough, writePoint } from './plane';

export interface Element {
  readonly name: 'path' | 'text';
  readonly attributes: Attributes;
  readonly text?: string;
}

/** Colours are translucent, so that they suit any theme and digits stay readable on them. */
const PAINTS: Record<Colour, readonly [colour: string, opacity: number]> = {
  ink: ['ink', 1],
  paper: ['paper', 1],
  black: ['#000', 1],
  white: ['#fff', 1],
  grey: ['ink', 0.24],
  'dark grey': ['ink', 0.5],
  green: ['#2fc42f', 0.5],
  purple: ['#d43fd4', 0.45],
  blue: ['#1fa8f0', 0.5],
  orange: ['#f58a2a', 0.5],
  teal: ['#14a596', 0.5],
  lilac: ['#a888ee', 0.5],
};

export function elementsOf(figure: Figure, palette: Pick<Palette, 'ink' | 'paper'>): Element[] {
  const paint = (part: 'fill' | 'stroke', colour?: Colour): Attributes => {
    if (!colour) return { [part]: 'none' };
    const [name, opacity] = PAINTS[colour];
    return {
      [part]: name === 'ink' || name === 'paper' ? palette[name] : name,
      [`${part}-opacity`]: opacity,
    };
  };
  const path = (d: string, width: number, edge?: Colour, fill?: Colour): Element[] => {
    const line = {
      'stroke-width': width * CELL,
      'stroke-linecap': 'round',
      'stroke-linejoin': 'round',
    };
    return [
      {
        name: 'path',
        attributes: { d, ...line, ...paint('stroke', edge), ...paint('fill', fill) },
      },
    ];
  };
  switch (figure.kind) {
    case 'stroke':
      return path(pathThrough(figure.points.map(scaled)), figure.width, figure.colour);
    case 'oval':
      return path(ovalPath(figure), 0.04, figure.edge, figure.fill);
    case 'square': {
      const {
        at: [x, y],
        radius,
      } = figure;
      const side = 2 * radius * CELL;
      return path(
        `M${writePoint(scaled([x - radius, y - radius]))}h${side}v${side}h${-side}Z`,
        0.04,
        figure.edge,
        figure.fill,
      );
    }
    case 'text': {
      const [x, y] = scaled(figure.at);
      const attributes = {
        transform: `translate(${writePoint([x, y])}) rotate(${figure.angle ?? 0})`,
        'font-size': figure.height * CELL,
        'text-anchor': 'middle',
        dy: '0.35em',
        ...paint('fill', 'ink'),
      };
      return [{ name: 'text', attributes, text: figure.text }];
    }
    default:
      return [];
  }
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
