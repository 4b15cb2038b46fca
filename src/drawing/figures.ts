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
const OPACITIES: Record<Colour, number> = { ink: 1, paper: 1, grey: 0.24, 'dark grey': 0.5 };

export function elementsOf(figure: Figure, palette: Pick<Palette, 'ink' | 'paper'>): Element[] {
  const paint = (part: 'fill' | 'stroke', colour?: Colour): Attributes => {
    if (!colour) return { [part]: 'none' };
    return {
      [part]: colour === 'paper' ? palette.paper : palette.ink,
      [`${part}-opacity`]: OPACITIES[colour],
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
