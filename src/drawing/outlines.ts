/** The lines of an empty grid under its rules, which pictures and the board both draw. */
import type { Coordinates, Figure } from '../model/figures';
import type { Geometry } from '../model/geometry';
import { oncePer } from '../model/memo';
import type { Extra } from '../model/rule';
import { range } from '../model/shape';
import { arrange, type Arrangement, figuresOf, type Owned } from './arrangement';
import { borderOf } from './border';
import { CELL, pathThrough } from './plane';

/** SVG paths, from the lowest layer up. One that the rules do not need is empty. */
export interface Outlines extends Arrangement {
  readonly shades: string;
  readonly margin: Margin;
  /** Some lines, such as arrows, are dark enough to blur a pencil mark that lies on them. */
  readonly hasDarkLines: boolean;
  /** Between cells. */
  readonly thin: string;
  readonly dashed: string;
  /** Around the boxes or regions, and the grid. */
  readonly thick: string;
  readonly labels: readonly Label[];
}

/** How far the outside clues reach beyond the grid. With it, a picture is still square. */
export interface Margin {
  /** Above, and to the left. */
  readonly before: number;
  /** Below, and to the right. */
  readonly after: number;
}

interface Label {
  readonly extra: Extra;
  readonly text: string;
  /** The left end of its baseline. */
  readonly at: Coordinates;
}

type DashedFigure = Extract<Figure, { kind: 'dashed-outline' }>;

export const LABEL_SIZE = 9.5;
const LABEL_CHARACTER = 0.62 * LABEL_SIZE;
const INSET = 3.5;
/** How much further in an outline runs for each one that it overlaps. */
const NESTING = 2.2;

export const outlinesOf = oncePer(trace);

/** A closed path around some cells. */
export function pathAround(geometry: Geometry, cells: readonly number[]): string {
  return borderOf(geometry, cells, 0).map(closed).join('');
}

function trace(geometry: Geometry): Outlines {
  const { size, boxes, cells } = geometry;
  const owned = figuresOf(geometry.rules);
  const figures = owned.map(({ figure }) => figure);
  const { lines, signs } = arrange(owned);
  const side = size * CELL;
  const between = range(size - 1).map((index) => (index + 1) * CELL);
  const shades = figures.filter((figure) => figure.kind === 'shade');
  const points = signs.flatMap(({ figure }) => ('at' in figure ? figure.at : []));
  const roomFor = (beyond: (at: number) => number): number =>
    CELL * Math.ceil(points.reduce((most, at) => Math.max(most, beyond(at)), 0));
  const dashed = owned.filter(
    (one): one is Owned<DashedFigure> => one.figure.kind === 'dashed-outline',
  );
  return {
    shades: shades.map((shade) => pathAround(geometry, shade.cells)).join(''),
    lines,
    signs,
    hasDarkLines: lines.some(
      ({ figure }) =>
        (figure.kind === 'stroke' && figure.colour === 'dark grey') || 'edge' in figure,
    ),
    margin: { before: roomFor((at) => -at), after: roomFor((at) => at - size) },
    thin: between.map((at) => `M${at} 0v${side}M0 ${at}h${side}`).join(''),
    thick: [{ cells }, ...boxes].map((part) => pathAround(geometry, part.cells)).join(''),
    ...traceDashed(geometry, dashed),
  };
}

/** A label stands in a gap at its outline's first corner, after any label that is there already. */
function traceDashed(
  geometry: Geometry,
  figures: readonly Owned<DashedFigure>[],
): Pick<Outlines, 'dashed' | 'labels'> {
  const labels: Label[] = [];
  const labelEnds = new Map<number, number>();
  const depthsAt = geometry.cells.map((): number[] => []);
  const paths = figures.flatMap(({ figure: { cells, label }, extra }) => {
    let depth = 0;
    while (cells.some((cell) => depthsAt[cell].includes(depth))) depth++;
    for (const cell of cells) depthsAt[cell].push(depth);
    const loops = borderOf(geometry, cells, INSET + NESTING * Math.min(depth, 3));
    if (!label) return loops.map(closed);

    const [first, ...others] = loops;
    const [x, y] = first[first.length - 1];
    const start = labelEnds.get(Math.min(...cells)) ?? x - 1;
    const end = start + label.length * LABEL_CHARACTER + 1.5;
    labelEnds.set(Math.min(...cells), end + 1.5);
    labels.push({ extra, text: label, at: [start, y + 0.7 * LABEL_SIZE] });
    const open = pathThrough([[end, y], ...first.slice(0, -1), [x, y + 0.95 * LABEL_SIZE]]);
    return [open, ...others.map(closed)];
  });
  return { dashed: paths.join(''), labels };
}

function closed(corners: readonly Coordinates[]): string {
  return `${pathThrough(corners)}Z`;
}
