import { commonest } from '../../../text/lines/tokens';
import type { RowStyle } from '../../../text/write/layouts';
import type { GridSource } from './grid-source';

/** The share of gaps between boxes that must be wide for that to be meant. */
const MOSTLY = 0.75;

/**
 * The tidy form of the layout that a grid is written in. Undefined where the grid has marks that
 * we would not write again, such as labels, quotes or box-drawing lines.
 */
export function ownStyle({ rows, fillers }: GridSource): RowStyle | undefined {
  const gapsAt = (...places: number[]): string[] =>
    rows.flatMap(({ gaps }) => places.map((place) => gaps[place]));
  const [lefts, rights] = [gapsAt(0), gapsAt(9)];
  const [inBoxes, betweenBoxes] = [gapsAt(1, 2, 4, 5, 7, 8), gapsAt(3, 6)];
  const indent = lefts
    .map((gap) => gap.slice(0, gap.length - gap.trimStart().length))
    .reduce((least, next) => (next.length < least.length ? next : least));
  const margins = [...lefts, ...rights];
  const hasRules = fillers.flat().some(({ rule }) => rule);

  const usual = commonest(inBoxes);
  const delimiter = /[,;\t]/.exec(usual)?.[0];
  if (delimiter) {
    const regular = [...inBoxes, ...betweenBoxes].every(
      (gap) => gap.replaceAll(' ', '') === delimiter,
    );
    if (!regular || hasRules || margins.some((gap) => gap.trim() !== '')) return undefined;
    const hasEmptyField = rows.some(({ cells }) => cells.some((cell) => cell.trim() === ''));
    const gap = usual.endsWith(' ') && !hasEmptyField ? `${delimiter} ` : delimiter;
    return { cellGap: gap, boxGap: gap, left: hasEmptyField ? '' : indent };
  }

  const outside = [...margins, ...betweenBoxes].join('');
  if (inBoxes.join('').trim() !== '' || /[^\s|]/.test(outside)) return undefined;
  const cellGap = usual === '' ? '' : ' ';
  if (hasRules || outside.includes('|')) {
    const hasSide = (gaps: readonly string[]): boolean =>
      gaps.filter((gap) => gap.includes('|')).length * 2 > gaps.length;
    return {
      cellGap,
      boxGap: `${cellGap}|${cellGap}`,
      left: hasSide(lefts) ? `${indent}|${cellGap}` : indent,
      right: hasSide(rights) ? `${cellGap}|` : '',
    };
  }
  const wide = betweenBoxes.filter((gap) => gap.length > usual.length);
  const boxesApart = wide.length >= betweenBoxes.length * MOSTLY;
  return { cellGap, boxGap: boxesApart ? commonest(wide) : cellGap, left: indent };
}
