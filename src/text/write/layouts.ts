import type { Digits } from '../../model/digits';
import { DIGITS } from '../../model/houses';

export const LAYOUTS = ['compact', 'spaced', 'ruled', 'spaces', 'csv', 'line'] as const;
export type Layout = (typeof LAYOUTS)[number];

/** What stands around the cells of a row. A bar between the boxes brings rules between bands. */
export interface RowStyle {
  readonly cellGap: string;
  readonly boxGap: string;
  readonly left?: string;
  readonly right?: string;
}

export const STYLES: Record<Layout, RowStyle & { readonly blank: string }> = {
  compact: { cellGap: '', boxGap: '', blank: '.' },
  spaced: { cellGap: ' ', boxGap: ' ', blank: '.' },
  ruled: { cellGap: ' ', boxGap: ' | ', blank: '.' },
  spaces: { cellGap: '', boxGap: '', blank: ' ' },
  csv: { cellGap: ',', boxGap: ',', blank: '0' },
  line: { cellGap: '', boxGap: '', blank: '.' },
};

/** A grid in a layout, without a final line break. */
export function gridText(digits: Digits, layout: Layout): string {
  const rows = rowTexts(cellTexts(digits, layout), STYLES[layout]);
  const rule = ruleUnder(rows[0]);
  return rows
    .flatMap((row, index) => (rule && startsInnerBand(index) ? [rule, row] : row))
    .join(layout === 'line' ? '' : '\n');
}

export function cellTexts(digits: Digits, layout: Layout): string[] {
  return digits.map((digit) => (digit ? String(digit) : STYLES[layout].blank));
}

/** The nine rows of 81 cells. */
export function rowTexts(cells: readonly string[], style: RowStyle): string[] {
  const { cellGap, boxGap, left = '', right = '' } = style;
  const box = (first: number): string =>
    cells[first] + cellGap + cells[first + 1] + cellGap + cells[first + 2];
  return DIGITS.map((row) => {
    const first = row * 9 - 9;
    return left + box(first) + boxGap + box(first + 3) + boxGap + box(first + 6) + right;
  });
}

/** The rule that crosses a row's bars, if it has any. */
export function ruleUnder(row: string): string | undefined {
  if (!row.includes('|')) return undefined;
  return row.replace(/\S.*/, (text) => text.replace(/[^|]/g, '-').replaceAll('|', '+'));
}

export function startsInnerBand(row: number): boolean {
  return row === 3 || row === 6;
}
