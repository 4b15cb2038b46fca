/** A position as an SVG picture. It has no styles or ids, so a page can inline any number. */
import { geometryOf, type Geometry } from '../model/geometry';
import type { Position } from '../model/position';
import { isClassic } from '../model/rules';
import { drawDigits, drawMarks, drawText } from './cells';
import { element, escapeText, type Attributes } from './markup';
import { LABEL_SIZE, outlinesOf, pathAround } from './outlines';
import { shownMarks, type Overlay } from './overlay';
import { PAPER, THEMED, type Palette } from './palette';
import { CELL } from './plane';
import { describeRules } from './rule-words';

export interface DrawingOptions {
  /** The picture's accessible name. */
  readonly title?: string;
  /** What to point at. Such a picture goes with words, so its rows and columns are numbered. */
  readonly overlay?: Overlay;
  /** Draws in the page's text colour on a transparent ground, instead of black on white. */
  readonly themed?: boolean;
}

const MARGIN = 2;
const RULER = 18;
const FONTS = "'Segoe UI', 'Helvetica Neue', Arial, sans-serif";

export function drawGrid(position: Position, options: DrawingOptions = {}): string {
  const { title, overlay = {}, themed = false } = options;
  const { houses = [], cells = [], links = [] } = overlay;
  const shown = shownMarks(position, overlay);
  const palette = themed ? THEMED : PAPER;
  const geometry = geometryOf(position.rules);
  const isNumbered = options.overlay !== undefined;
  const start = isNumbered ? -RULER : -MARGIN;
  const side = geometry.size * CELL + MARGIN - start;
  // The marks that an overlay points at are to be read, and not only seen.
  const width = shown.some(({ roles }) => roles) ? 1.3 * side : side;
  const tint = (tinted: readonly number[], opacity: number): string =>
    drawPath(pathAround(geometry, tinted), { fill: palette.highlight, 'fill-opacity': opacity });
  const frame = {
    xmlns: 'http://www.w3.org/2000/svg',
    role: 'img',
    width,
    height: width,
    viewBox: `${start} ${start} ${side} ${side}`,
    fill: palette.ink,
    'font-family': FONTS,
    'text-anchor': 'middle',
  };
  const parts = [
    element('title', {}, escapeText(title || 'Sudoku grid')),
    isClassic(position.rules) ? '' : element('desc', {}, escapeText(describeRules(position))),
    element('rect', { x: start, y: start, width: side, height: side, fill: palette.ground }),
    tint(
      houses.flatMap((house) => house.cells),
      0.12,
    ),
    tint(cells, 0.25),
    drawOutlines(geometry, palette),
    isNumbered ? drawNumbers(geometry) : '',
    drawDigits(position, shown, palette),
    drawMarks(position, shown, links, palette),
  ];
  return element('svg', frame, parts.join(''));
}

function drawOutlines(geometry: Geometry, { ink }: Palette): string {
  const { shades, lines, thin, dashed, thick, labels } = outlinesOf(geometry);
  const stroke = (d: string, width: number, look: Attributes): string =>
    drawPath(d, { fill: 'none', stroke: ink, 'stroke-width': width, ...look });
  const label = { 'font-size': LABEL_SIZE, 'font-weight': 600, 'text-anchor': 'start' };
  return [
    drawPath(shades, { 'fill-opacity': 0.13 }),
    stroke(lines, 1.6, { 'stroke-opacity': 0.28 }),
    stroke(thin, 0.8, { 'stroke-opacity': 0.45 }),
    stroke(dashed, 0.8, { 'stroke-dasharray': '2.4 1.8', 'stroke-opacity': 0.85 }),
    stroke(thick, 2.2, {}),
    ...labels.map(({ text, at: [x, y] }) => element('text', { x, y, ...label }, escapeText(text))),
  ].join('');
}

function drawNumbers({ digits }: Geometry): string {
  const numbers = digits.flatMap((number) => {
    const [along, outside] = [(number - 0.5) * CELL, -RULER / 2 - 1];
    return [
      drawText(String(number), [along, outside], 10, {}),
      drawText(String(number), [outside, along], 10, {}),
    ];
  });
  return element('g', { 'fill-opacity': 0.7 }, numbers.join(''));
}

function drawPath(d: string, look: Attributes): string {
  return d && element('path', { d, ...look });
}
