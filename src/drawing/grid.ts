/** A position as an SVG picture. It has no styles or ids, so a page can inline any number. */
import type { Part } from '../model/figures';
import { type Geometry, geometryOf } from '../model/geometry';
import type { Position } from '../model/position';
import type { Extra } from '../model/rule';
import { isClassic } from '../model/rules';
import type { Owned } from './arrangement';
import { drawDigits, drawMarks, drawText } from './cells';
import { colourLayers } from './colours';
import { faultsIn } from './faults';
import { elementsOf } from './figures';
import { type Attributes, element, escapeText, rounded } from './markup';
import { LABEL_SIZE, outlinesOf, pathAround } from './outlines';
import { type Overlay, shownMarks } from './overlay';
import { type Palette, PAPER } from './palette';
import { CELL } from './plane';
import { ruleParagraphs } from './rule-words';
import { tintedCells } from './tints';

export interface DrawingOptions {
  /** The picture's accessible name. */
  readonly title?: string;
  /** What to point at. Such a picture goes with words, so its rows and columns are numbered. */
  readonly overlay?: Overlay;
  /** By default, black and colours on white. */
  readonly palette?: Palette;
  /** A variant's rules stand in words under the grid. */
  readonly withRules?: boolean;
}

const MARGIN = 2;
const RULER = 18;
const CAPTION_SIZE = 11;
const CAPTION_LINE = 1.35 * CAPTION_SIZE;

const FONTS = "'Segoe UI', 'Helvetica Neue', Arial, sans-serif";

export function drawGrid(position: Position, options: DrawingOptions = {}): string {
  const { title, overlay = {}, palette = PAPER } = options;
  const { cells = [], links = [] } = overlay;
  const shown = shownMarks(position, overlay);

  const geometry = geometryOf(position.rules);
  const isNumbered = options.overlay !== undefined;
  const { margin } = outlinesOf(geometry);
  const start = -margin.before - (isNumbered ? RULER : MARGIN);
  const side = geometry.size * CELL + margin.after + MARGIN - start;
  const paragraphs = isClassic(position.rules) ? [] : ruleParagraphs(position);
  const rules = paragraphs.join(' ');
  const caption = options.withRules ? paragraphs.flatMap((text) => wrapped(text, side)) : [];
  const height = side + (caption.length && (caption.length + 0.6) * CAPTION_LINE);
  // The marks that an overlay points at are to be read, and not only seen.
  const width = shown.some(({ roles }) => roles) ? 1.3 * side : side;
  const tint = (tinted: readonly number[], opacity: number, fill: string): string =>
    drawPath(pathAround(geometry, tinted), { fill, 'fill-opacity': opacity });
  const fills = [palette.highlight, palette.entry, palette.place, palette.ink];
  const frame = {
    xmlns: 'http://www.w3.org/2000/svg',
    role: 'img',
    width,
    height: (height * width) / side,
    viewBox: `${start} ${start} ${side} ${rounded(height)}`,
    fill: palette.ink,
    'font-family': FONTS,
    'text-anchor': 'middle',
  };
  const parts = [
    element('title', {}, escapeText(title || 'Sudoku grid')),
    rules && element('desc', {}, escapeText(rules)),
    element('rect', { x: start, y: start, width: side, height, fill: palette.ground }),
    ...colourLayers(position.colours).map((layer) => element('path', layer)),
    ...tintedCells(overlay).map((area, index) => tint(area, 0.12, fills[index])),
    tint(cells, 0.25, palette.highlight),
    drawOutlines(geometry, palette, faultsIn(position).clues),
    isNumbered ? drawNumbers(geometry, margin.before) : '',
    drawDigits(position, shown, palette),
    drawMarks(position, shown, links, palette),
    ...caption.map((line, at) =>
      drawText(
        line,
        [start + side / 2, start + side + (at + 0.8) * CAPTION_LINE],
        CAPTION_SIZE,
        {},
      ),
    ),
  ];
  return element('svg', frame, parts.join(''));
}

/** SVG breaks no lines by itself. */
function wrapped(text: string, width: number): string[] {
  const most = Math.floor(width / (0.56 * CAPTION_SIZE));
  return text.match(new RegExp(`\\S.{0,${most - 1}}(?=\\s|$)|\\S{${most}}`, 'gu')) ?? [];
}

function drawOutlines(geometry: Geometry, palette: Palette, broken: ReadonlySet<Extra>): string {
  const { ink, isBlack } = palette;
  const drawLayer = (layer: readonly Owned<Part>[]): string[] =>
    elementsOf(layer, palette, broken).map(({ name, attributes, text = '' }) =>
      element(name, attributes, escapeText(text)),
    );
  const { shades, lines, signs, thin, dashed, thick, labels } = outlinesOf(geometry);
  const stroke = (d: string, width: number, look: Attributes): string =>
    drawPath(d, { fill: 'none', stroke: ink, 'stroke-width': width, ...look });
  const label = { 'font-size': LABEL_SIZE, 'font-weight': 600, 'text-anchor': 'start' };
  return [
    drawPath(shades, { 'fill-opacity': 0.13 }),
    ...drawLayer(lines),

    isBlack ? stroke(thin, 0.6, {}) : stroke(thin, 0.8, { 'stroke-opacity': 0.45 }),
    stroke(dashed, 0.8, { 'stroke-dasharray': '2.4 1.8', 'stroke-opacity': isBlack ? 1 : 0.85 }),
    stroke(thick, 2.2, {}),
    ...drawLayer(signs),
    ...labels.map(({ text, at: [x, y] }) => element('text', { x, y, ...label }, escapeText(text))),
  ].join('');
}

function drawNumbers({ digits }: Geometry, margin: number): string {
  const numbers = digits.flatMap((number) => {
    const [along, outside] = [(number - 0.5) * CELL, -margin - RULER / 2 - 1];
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
