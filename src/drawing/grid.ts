/** A position as an SVG picture. It has no styles or ids, so a page can inline any number. */
import { digitsIn } from '../model/bits';
import { conflictsIn } from '../model/conflicts';
import { CELLS, columnOf, NINE, rowOf } from '../model/houses';
import type { Position } from '../model/position';

export interface DrawingOptions {
  /** The picture's accessible name. */
  readonly title?: string;
  /** Cells to tint. */
  readonly highlight?: readonly number[];
  /** Draws in the page's text colour on a transparent ground, instead of black on white. */
  readonly themed?: boolean;
}

interface Palette {
  readonly ground: string;
  readonly ink: string;
  readonly entry: string;
  readonly clash: string;
}

const PAPER: Palette = { ground: '#fff', ink: '#000', entry: '#1a56b8', clash: '#c01818' };
/** Mid tones, which have a contrast above 3:1 on both light and dark themes. */
const THEMED: Palette = { ground: 'none', ink: 'currentColor', entry: '#3584e4', clash: '#ea4045' };
const HIGHLIGHT = '#f5b800';

const CELL = 40;
const SIDE = 9 * CELL;
const MARGIN = 2;
const MARK_PITCH = 12;
const FONTS = "'Segoe UI', 'Helvetica Neue', Arial, sans-serif";

type Attributes = Record<string, string | number>;

/** Givens are bold and clashing digits are ringed, so nothing is lost in black and white. */
export function drawGrid(position: Position, options: DrawingOptions = {}): string {
  const { title, highlight = [], themed = false } = options;
  const palette = themed ? THEMED : PAPER;
  const clashes = conflictsIn(NINE, position.grid).map(({ cell }) => cell);
  const size = SIDE + 2 * MARGIN;
  const frame = {
    xmlns: 'http://www.w3.org/2000/svg',
    role: 'img',
    width: size,
    height: size,
    viewBox: `${-MARGIN} ${-MARGIN} ${size} ${size}`,
    fill: palette.ink,
    'font-family': FONTS,
    'font-size': 26,
    'text-anchor': 'middle',
  };
  const parts = [
    element('title', {}, escapeText(title || 'Sudoku grid')),
    element('rect', { x: -MARGIN, y: -MARGIN, width: size, height: size, fill: palette.ground }),
    ...highlight.map((cell) => drawTint(cell)),
    ...clashes.map((cell) => drawRing(cell, palette)),
    drawLines(CELL, { stroke: palette.ink, 'stroke-opacity': 0.4 }),
    drawLines(3 * CELL, { stroke: palette.ink, 'stroke-width': 2.5, 'stroke-linecap': 'square' }),
    ...CELLS.map((cell) =>
      position.grid[cell]
        ? drawDigit(position, cell, clashes.includes(cell), palette)
        : drawMarks(position, cell),
    ),
  ];
  return element('svg', frame, parts.join(''));
}

function drawLines(spacing: number, stroke: Attributes): string {
  let d = '';
  for (let at = 0; at <= SIDE; at += spacing) d += `M${at} 0v${SIDE}M0 ${at}h${SIDE}`;
  return element('path', { d, fill: 'none', ...stroke });
}

function drawTint(cell: number): string {
  const square = { x: CELL * columnOf(cell), y: CELL * rowOf(cell), width: CELL, height: CELL };
  return element('rect', { ...square, fill: HIGHLIGHT, 'fill-opacity': 0.25 });
}

function drawRing(cell: number, { clash }: Palette): string {
  const { x, y } = centreOf(cell);
  const paint = { fill: clash, 'fill-opacity': 0.1, stroke: clash, 'stroke-width': 1.5 };
  return element('circle', { cx: x, cy: y, r: 16, ...paint });
}

function drawDigit(position: Position, cell: number, clashes: boolean, palette: Palette): string {
  const { x, y } = centreOf(cell);
  const look: Attributes = position.givens[cell]
    ? { 'font-weight': 'bold' }
    : { fill: palette.entry };
  if (clashes) look.fill = palette.clash;
  // The baseline is placed by hand, as some converters ignore `dominant-baseline`.
  return element('text', { x, y: y + 9, ...look }, String(position.grid[cell]));
}

/** Each mark has its own place, with 1 to 3 along the top. */
function drawMarks(position: Position, cell: number): string {
  const centre = centreOf(cell);
  const marks = digitsIn(position.marks[cell]).map((digit) => {
    const x = centre.x + MARK_PITCH * (((digit - 1) % 3) - 1);
    const y = centre.y + MARK_PITCH * (Math.floor((digit - 1) / 3) - 1);
    return element('text', { x, y: y + 4, 'font-size': 11, 'fill-opacity': 0.8 }, String(digit));
  });
  return marks.join('');
}

function centreOf(cell: number): { x: number; y: number } {
  return { x: CELL * (columnOf(cell) + 0.5), y: CELL * (rowOf(cell) + 0.5) };
}

function element(name: string, attributes: Attributes, content: string = ''): string {
  const pairs = Object.entries(attributes).map(([key, value]) => ` ${key}="${value}"`);
  return `<${name}${pairs.join('')}${content ? `>${content}</${name}>` : '/>'}`;
}

/** XML forbids most control characters even when escaped, so they become U+FFFD. */
export function escapeText(text: string): string {
  return text
    .replace(/[&<>"'\t\n\r]/g, (character) => `&#${character.charCodeAt(0)};`)
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '\ufffd');
}
