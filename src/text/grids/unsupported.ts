import { WIDE_SIDES } from '../lines/classify';
import { spanOfLine, type Line } from '../lines/line';
import { delimiterOf, fieldsIn, wordsOf } from '../lines/symbols';
import type { Problem, Span } from '../problem';

export function unsupportedSize(side: number, span: Span): Problem {
  return {
    code: 'unsupported',
    message: `This looks like a ${side}x${side} grid. Only 9x9 is supported.`,
    span,
  };
}

/** One problem for rows that are a grid of another size, or a list of coordinates. */
export function findUnsupported(rows: readonly Line[]): Problem | undefined {
  if (rows.length < 4 || (rows.every(({ full }) => full) && rows.length % 9 === 0))
    return undefined;
  const span = spanOfLine(rows[0]);
  // A size or a count may stand above the rows.
  const most = (fits: (row: Line) => boolean): boolean =>
    rows.filter(fits).length >= Math.max(4, rows.length * 0.8);
  const runTogether = rows.length > 9 && rows.every(({ body }) => /^\d{3}$/.test(body));
  if (runTogether || rows.slice(1).every(isTriple)) {
    return {
      code: 'unsupported',
      message: 'This looks like a list of row, column and digit triples. Only grids are supported.',
      span,
    };
  }
  if (rows.length === 9) return undefined;
  const side = [4, 6, ...WIDE_SIDES].find(
    (side) => (side > 9 || rows.length % side <= 1) && most((row) => hasWidth(row, side)),
  );
  return side === undefined ? undefined : unsupportedSize(side, span);
}

function isTriple({ symbols, body }: Line): boolean {
  return (
    symbols.length === 3 && wordsOf(symbols).length === 3 && !/\d\s\s|,,|;;|\t\t/.test(body.trim())
  );
}

function hasWidth({ symbols, body }: Line, side: number): boolean {
  const delimiter = delimiterOf(body, side);
  if (delimiter && delimiter !== '|')
    return [side, side + 1].includes(fieldsIn(body, delimiter).length);
  return symbols.length === side || (side > 9 && wordsOf(symbols).length === side);
}
