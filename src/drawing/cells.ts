/** What a picture's cells hold: digits, pencil marks, and the arrows between them. */
import type { Link } from '../logic/step';
import type { Coordinates } from '../model/figures';
import { geometryOf } from '../model/geometry';
import type { Position } from '../model/position';
import { type Arrow, arrowsOf } from './arrows';
import { faultsIn } from './faults';
import { letteringOf } from './lettering';
import { type Attributes, element, escapeText } from './markup';
import { outlinesOf } from './outlines';
import type { Role, ShownMarks } from './overlay';
import type { Palette } from './palette';
import { pathThrough, pointIn } from './plane';

/** Givens are bold and faults are ringed, so nothing is lost in black and white. */
export function drawDigits(
  position: Position,
  shown: readonly ShownMarks[],
  palette: Palette,
): string {
  const { rules, symbols, givens, grid } = position;
  const geometry = geometryOf(rules);
  const { digitSize } = letteringOf(position);
  const faulty = faultsIn(position).cells;
  const ring = { fill: palette.fault, 'fill-opacity': 0.1, stroke: palette.fault };
  const parts = geometry.cells.map((cell) => {
    const [cx, cy] = pointIn(geometry, cell);
    const isGiven = givens[cell] === grid[cell];
    const isFaulty = faulty.has(cell);
    const look = {
      'font-weight': isGiven ? 'bold' : undefined,
      'font-style': palette.isBlack && !isGiven ? 'italic' : undefined,
      fill: isFaulty ? palette.fault : isGiven ? undefined : palette.entry,
      'fill-opacity': shown[cell].marks ? 0.25 : undefined,
    };
    return [
      isFaulty ? element('circle', { cx, cy, r: 0.62 * digitSize, ...ring }) : '',
      grid[cell] ? drawText(symbols[grid[cell]], [cx, cy], digitSize, look) : '',
    ].join('');
  });
  return parts.join('');
}

export function drawMarks(
  position: Position,
  shown: readonly ShownMarks[],
  links: readonly Link[],
  palette: Palette,
): string {
  const geometry = geometryOf(position.rules);
  const lettering = letteringOf(position);
  const arrows = arrowsOf(position, shown, links);
  // A rim of paper keeps a small mark readable on an arrow or a circle.
  const rim = { stroke: palette.paper, 'stroke-width': 1.6, 'paint-order': 'stroke' };
  const plain = outlinesOf(geometry).hasDarkLines ? rim : {};
  const marks = shown.flatMap(({ marks, roles }, cell) =>
    lettering.placeMarks(marks).map(({ digit, at, fontSize, radius }) => {
      const centre = pointIn(geometry, cell, at);
      const role = roles?.get(digit);
      const text = (look: Attributes): string =>
        drawText(position.symbols[digit], centre, fontSize, look);
      if (!role) return text({ 'fill-opacity': 0.8, ...plain });
      const fill = { place: '#fff', on: '#fff', off: palette.entry, remove: palette.fault }[role];
      return drawBadge(role, centre, radius, palette) + text({ fill, 'font-weight': 'bold' });
    }),
  );
  return [...arrows.map((arrow) => drawArrow(arrow, palette)), ...marks].join('');
}

/** The baseline is placed here, as some converters ignore `dominant-baseline`. */
export function drawText(
  text: string,
  [x, y]: Coordinates,
  size: number,
  look: Attributes,
): string {
  return element('text', { x, y: y + 0.36 * size, 'font-size': size, ...look }, escapeText(text));
}

/** Each role has a shape of its own, so that colour is not needed. */
function drawBadge(role: Role, [x, y]: Coordinates, r: number, palette: Palette): string {
  const circle = { cx: x, cy: y, r };
  const hollow = { fill: 'none', 'stroke-width': 0.8 };
  switch (role) {
    case 'place': {
      const square = { x: x - r, y: y - r, width: 2 * r, height: 2 * r, rx: 1.5 };
      return element('rect', { ...square, fill: palette.place });
    }
    case 'on':
      return element('circle', { ...circle, fill: palette.entry });
    case 'off':
      return element('circle', { ...circle, ...hollow, stroke: palette.entry });
    case 'remove': {
      const reach = r * Math.SQRT1_2;
      const d = pathThrough([
        [x - reach, y + reach],
        [x + reach, y - reach],
      ]);
      const struck = element('circle', circle) + element('path', { d, 'stroke-opacity': 0.6 });
      return element('g', { ...hollow, stroke: palette.fault }, struck);
    }
  }
}

function drawArrow({ shaft, head, strong }: Arrow, { entry }: Palette): string {
  const line = strong ? { 'stroke-width': 1.4 } : { 'stroke-dasharray': '2.5 2.5' };
  return (
    element('path', { d: shaft, fill: 'none', stroke: entry, ...line }) +
    (head && element('path', { d: head, fill: entry }))
  );
}
