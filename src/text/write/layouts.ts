import { digitsIn } from '../../model/bits';
import { colourAt } from '../../model/colours';
import { type Digits, STANDARD_SYMBOLS, type Symbols } from '../../model/digits';
import { type Position, startOf } from '../../model/position';
import { plainRules, type Rules } from '../../model/rules';
import { hasBoxes, range, type Shape } from '../../model/shape';

export const LAYOUTS = ['compact', 'spaced', 'ruled', 'spaces', 'csv', 'line'] as const;
export type Layout = (typeof LAYOUTS)[number];

/** What a grid's text depends on besides its digits. */
export type Notation = Pick<Position, 'rules' | 'symbols'>;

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

/** A grid in a layout, without its rules and without a final line break. */
export function gridText(
  digits: Digits,
  layout: Layout,
  notation: Notation = startOf(digits, plainRules(Math.sqrt(digits.length))),
): string {
  const cells = cellTexts(digits, layout, notation);
  if (layout === 'line') return cells.join('');
  const shape = drawnShape(notation.rules);
  const rows = rowTexts(cells, STYLES[layout], shape);
  const rule = ruleUnder(rows[0]);
  return rows
    .flatMap((row, index) => (rule && startsInnerBand(index, shape) ? [rule, row] : row))
    .join('\n');
}

/** The symbols that a layout can hold: where cells run together, each has one character. */
export function symbolsFor(layout: Layout, notation: Notation): Symbols {
  return STYLES[layout].cellGap === '' && widthOf(notation) > 1
    ? STANDARD_SYMBOLS
    : notation.symbols;
}

/** How many characters the longest digit takes. */
export function widthOf({ rules, symbols }: Notation): number {
  return Math.max(symbols[1].length, symbols[rules.shape.size].length);
}

export function cellTexts(digits: Digits, layout: Layout, notation: Notation): string[] {
  const symbols = symbolsFor(layout, notation);
  const { blank, cellGap } = STYLES[layout];
  // In hexadecimal 0 is a digit, and among letters it would look like one.
  const empty = blank === '0' && Number(symbols[1]) !== 1 ? '.' : blank;
  const width = cellGap === ' ' ? widthOf(notation) : 0;
  return digits.map((digit) => (digit ? symbols[digit] : empty).padStart(width));
}

/** The boxes that bars and rules set apart. A grid without boxes is drawn as a single one. */
export function drawnShape({ shape, regions }: Rules): Shape {
  const { size } = shape;
  return regions || !hasBoxes(shape) ? { size, boxRows: size, boxColumns: size } : shape;
}

export function rowTexts(cells: readonly string[], style: RowStyle, shape: Shape): string[] {
  const { cellGap, boxGap, left = '', right = '' } = style;
  const { size, boxColumns } = shape;
  return range(size).map((row) => {
    let text = left + cells[row * size];
    for (let column = 1; column < size; column++)
      text += (column % boxColumns === 0 ? boxGap : cellGap) + cells[row * size + column];
    return text + right;
  });
}

/** The rule that crosses a row's bars, if it has any. It starts after `indent`. */
export function ruleUnder(row: string, indent: string = ''): string | undefined {
  if (!row.includes('|')) return undefined;
  return indent + row.slice(indent.length).replace(/[^|]/g, '-').replaceAll('|', '+');
}

export function startsInnerBand(row: number, { size, boxRows }: Shape): boolean {
  return row > 0 && row < size && row % boxRows === 0;
}

/** A cell's field in [PencilMarks]. Its marks run together unless some digit has two characters. */
export function marksField(marks: number, notation: Notation): string {
  return digitsIn(marks)
    .map((digit) => notation.symbols[digit])
    .join(widthOf(notation) > 1 ? ' ' : '');
}

/** The rows of [PencilMarks], without a final line break. */
export function marksText(position: Position): string {
  const fields = position.marks.map((marks) => marksField(marks, position));
  return rowTexts(fields, STYLES.csv, position.rules.shape).join('\n');
}

/** [Colours] and its rows, without a final line break. They are the same in every layout. */
export function coloursSection(position: Position): string {
  const cells = position.grid.map((_, cell) => String(colourAt(position, cell) || '.'));
  return ['[Colours]', ...rowTexts(cells, STYLES.compact, position.rules.shape)].join('\n');
}
