import { blankGrid, fromLine } from '../../model/digits';
import { hasBoxes, MAX_SIZE, MIN_SIZE, shapeOf } from '../../model/shape';
import type { Line } from '../lines/line';
import { CLASSIC_CELLS, isSquare } from '../lines/runs';
import { lastLineIn, spanIn, type SourceLine } from '../lines/source';
import { isBlank, numberOf, type Token } from '../lines/tokens';
import type { Span } from '../problem';
import { isLargeDigit } from './alphabet';
import { CLASSIC_SIZE, spelledCut, unreadableCut, type Cut } from './cut';
import { runLength, unsupportedSize } from './faults';
import { cellSpan } from './grid';

/** Collections are mostly lines like this, so it makes no object for a cell until asked. */
export function cutBareRun({ body: { line, start, text }, isValue }: Line): Cut {
  return spelledCut({
    dialect: 'line',
    digits: fromLine(text),
    blank: text.includes('.') ? '.' : text.includes('0') ? '0' : undefined,
    rows: [{ line, start, end: start + CLASSIC_CELLS }],
    lines: [{ line, role: 'row' }],
    problems: [],
    foreign: isValue === true,
    spanOf: (cell) => ({ line, start: start + cell, end: start + cell + 1 }),
  });
}

/** A puzzle on one line. A `+` before a digit marks an entry, as HoDoKu writes it. */
export function cutRun(
  source: SourceLine,
  run: readonly Token[],
  size: number,
  foreign: boolean,
): Cut {
  const span = spanOfRun(source, run);
  if (size > MAX_SIZE) return unreadableCut(unsupportedSize(size, span));
  const cells = run.length === size * size ? run : withoutEntrySigns(run);
  if (cells.length !== size * size)
    return unreadableCut(runLength(run.length, size, span, source.text), [span], size);
  const isEntry = ({ start }: Token): boolean => source.text[start - 1] === '+';
  const entries = cells === run ? undefined : cells.flatMap((one, at) => (isEntry(one) ? at : []));
  const lines = [];
  for (let line = span.line; line <= lastLineIn(source); line++)
    lines.push({ line, role: 'row' as const });
  return {
    size,
    texts: cells.map(({ text }) => text),
    grid: {
      dialect: 'line',
      digits: blankGrid(size),
      rows: [span],
      lines,
      problems: [],
      foreign: foreign || cells !== run,
      entries,
      spanOf: (cell) => (cell < cells.length ? cellSpan(source, cells[cell]) : undefined),
    },
  };
}

export function spanOfRun(source: SourceLine, run: readonly Token[]): Span {
  if (run.length === 0) return spanIn(source, 0, source.text.length);
  return spanIn(source, run[0].start, run[run.length - 1].end);
}

function withoutEntrySigns(run: readonly Token[]): Token[] {
  return run.filter(({ text }, at) => text !== '+' || !numberOf(run[at + 1]?.text ?? ''));
}

/** The size at which these cells are exactly one grid, if their digits fit that size. */
export function exactSize(run: readonly Token[]): number | undefined {
  const size = Math.sqrt(run.length);
  if (!isSquare(run.length) || size < MIN_SIZE || !hasBoxes(shapeOf(size))) return undefined;
  if (size === CLASSIC_SIZE) return size;
  if (size < CLASSIC_SIZE)
    return run.every(({ text }) => (numberOf(text) ?? 0) <= size) ? size : undefined;
  // 100 cells may be a 9x9 with extra digits, or any long number. So a larger size needs a digit
  // above 9, or to be nearly empty.
  const isTooFull = run.filter(({ text }) => !isBlank(text)).length > size * 2;
  return run.some(({ text }) => isLargeDigit(text)) || !isTooFull ? size : undefined;
}

/** The likeliest size for the wrong number of cells: 9, unless large digits suggest more. */
export function nearestSize(run: readonly Token[]): number {
  const size = Math.round(Math.sqrt(run.length));
  const large = new Set(run.map(({ text }) => text).filter(isLargeDigit)).size;
  const isLarge = size > CLASSIC_SIZE && large * 2 >= size - CLASSIC_SIZE && large > 1;
  return isLarge ? Math.min(size, MAX_SIZE) : CLASSIC_SIZE;
}
