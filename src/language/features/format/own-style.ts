import { hasBoxes, range, type Shape } from '../../../model/shape';
import { commonest } from '../../../text/lines/tokens';
import type { RowStyle } from '../../../text/write/layouts';
import type { GridSource, RowSource } from './grid-source';

interface OwnStyle extends RowStyle {
  /** Cells are padded on the left to this many characters. */
  readonly width: number;
}

/** If this share of the gaps between boxes is wide, the author meant all of them to be. */
const MOSTLY = 0.75;

/**
 * The tidy form of the layout that a grid is written in. Undefined where the grid has marks that
 * we would not write again, such as labels, quotes or box-drawing lines.
 */
export function ownStyle(source: GridSource, shape: Shape): OwnStyle | undefined {
  const { size, boxColumns } = shape;
  const width = size > 9 ? paddedWidth(source.rows) : 0;
  const rows = source.rows.map((row) => withoutPadding(row, width));
  const { fillers } = source;
  const gapsAt = (places: number[]): string[] =>
    rows.flatMap(({ gaps }) => places.map((place) => gaps[place]));
  const inner = range(size).slice(1);
  const isBorder = (place: number): boolean => hasBoxes(shape) && place % boxColumns === 0;
  const [lefts, rights] = [gapsAt([0]), gapsAt([size])];
  const inBoxes = gapsAt(inner.filter((place) => !isBorder(place)));
  const betweenBoxes = gapsAt(inner.filter(isBorder));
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
    return { cellGap: gap, boxGap: gap, left: hasEmptyField ? '' : indent, width };
  }

  const outside = [...margins, ...betweenBoxes].join('');
  if (inBoxes.join('').trim() !== '' || /[^\s|]/.test(outside)) return undefined;
  const cellGap = usual === '' ? '' : ' ';
  if (hasRules || outside.includes('|')) {
    const hasSide = (gaps: readonly string[]): boolean =>
      gaps.filter((gap) => gap.includes('|')).length * 2 > gaps.length;
    if (!hasBoxes(shape)) return undefined;
    return {
      width,
      cellGap,
      boxGap: `${cellGap}|${cellGap}`,
      left: hasSide(lefts) ? `${indent}|${cellGap}` : indent,
      right: hasSide(rights) ? `${cellGap}|` : '',
    };
  }
  const wide = betweenBoxes.filter((gap) => gap.length > usual.length);
  const boxesApart = wide.length > 0 && wide.length >= betweenBoxes.length * MOSTLY;
  return { cellGap, boxGap: boxesApart ? commonest(wide) : cellGap, left: indent, width };
}

/** The width of the widest cell, or 0 where delimiters stand between cells that are not lined up. */
function paddedWidth(rows: readonly RowSource[]): number {
  const gaps = rows.flatMap((row) => row.gaps.slice(1, -1));
  const isDelimited = /[,;\t]/.test(commonest(gaps));
  const isPadded = gaps.some((gap) => gap.includes('  ')) || new Set(gaps).size > 1;
  const widest = Math.max(...rows.flatMap(({ cells }) => cells.map(({ length }) => length)));
  const lengths = rows.map((row) => [...row.cells, ...row.gaps.slice(0, -1)].join('').length);
  return !isDelimited || (isPadded && new Set(lengths).size === 1) ? widest : 0;
}

/** The spaces that line up a narrow cell, on either side of it, are no part of a gap. */
function withoutPadding({ cells, gaps, comment }: RowSource, width: number): RowSource {
  const bare = [...gaps];
  cells.forEach((cell, at) => {
    for (let missing = width - cell.length; missing > 0; missing--) {
      if (/(?:[ ,;|] |^ )$/.test(bare[at]) && (at === 0 || bare[at].length > 1))
        bare[at] = bare[at].slice(0, -1);
      else if (bare[at + 1].startsWith('  ')) bare[at + 1] = bare[at + 1].slice(1);
    }
  });
  return { cells, gaps: bare, comment };
}
