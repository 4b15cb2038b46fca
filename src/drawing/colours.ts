import { CELL_COLOURS } from '../model/colours';
import type { Coordinates } from '../model/figures';
import type { Attributes } from './markup';
import { CELL } from './plane';

/** The player's colours. Each has a pattern of its own, so that it can be told without seeing colour. */

const QUARTERS = [5, 15, 25, 35];
const SPOTS = QUARTERS.flatMap((x) => QUARTERS.map((y): Coordinates => [x, y]));

/** A piece of a pattern: where in the cell it starts, and the relative path from there. */
type Stroke = readonly [Coordinates, string];

const everywhere = (path: string): Stroke[] => SPOTS.map((spot) => [spot, path]);
const ACROSS = QUARTERS.map((y): Stroke => [[0, y], `h${CELL}`]);
const DOWN = QUARTERS.map((x): Stroke => [[x, 0], `v${CELL}`]);
const RISING = everywhere('m-5 5l10-10');
const FALLING = everywhere('m-5-5l10 10');

const PATTERNS: readonly (readonly Stroke[])[] = [
  RISING,
  ACROSS,
  everywhere('m-.7-.7h1.4v1.4h-1.4z'),
  FALLING,
  everywhere('m-5 2l5-4l5 4'),
  DOWN,
  [...RISING, ...FALLING],
  everywhere('m-3 0a3 3 0 0 0 6 0a3 3 0 0 0-6 0'),
  [...ACROSS, ...DOWN],
];

/** The attributes of SVG paths. They are translucent, and so suit a light and a dark ground. */
export function colourLayers(colours: readonly number[] = []): Attributes[] {
  const size = Math.sqrt(colours.length);
  return CELL_COLOURS.flatMap(({ hex }, index) => {
    const cells = [...colours.keys()].filter((cell) => colours[cell] === index + 1);
    const pathOf = (strokes: readonly Stroke[]): string =>
      cells
        .flatMap((cell) => {
          const [left, top] = [CELL * (cell % size), CELL * Math.floor(cell / size)];
          return strokes.map(([[x, y], path]) => `M${left + x} ${top + y}${path}`);
        })
        .join('');
    if (cells.length === 0) return [];
    return [
      { d: pathOf([[[0, 0], `h${CELL}v${CELL}h-${CELL}z`]]), fill: hex, 'fill-opacity': 0.24 },
      { d: pathOf(PATTERNS[index]), fill: 'none', stroke: hex, 'stroke-opacity': 0.45 },
    ];
  });
}
