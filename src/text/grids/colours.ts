import { Line } from '../lines/line';
import { spanOf } from '../lines/source';
import { delimiterOf, fieldsIn } from '../lines/tokens';
import type { Doubt } from '../problem';
import type { WrittenGrid } from '../puzzle';
import { unreadableCut } from './cut';
import { badCell, rowCount } from './faults';
import { cutGrid } from './grid';

/**
 * The rows of [Colours]: 1 to 9 or a blank for each cell, in a grid of any size. Its `digits` are
 * the colours, and all are 0 if it has a problem.
 */
export function readColours(rows: readonly Line[], size: number): WrittenGrid {
  const sources = rows.map(({ body }) => body);
  const spans = sources.map(spanOf);
  if (rows.length !== size)
    return unreadableCut(rowCount(rows.length, size, spans[spans.length - 1]), spans, size).grid;
  const isDelimited = rows.every(({ text }) => /[,;\t]/.test(text.trimEnd()));
  const cells = rows.map(({ text, symbols }) =>
    isDelimited ? fieldsIn(text, delimiterOf(text, 2) ?? ',') : symbols,
  );
  const lines = sources.map(({ line }) => ({ line, role: 'row' as const }));
  const { grid } = cutGrid(
    { size, rows, gaps: [], lines },
    { dialect: 'fields', sources, rows: cells },
  );
  if (grid.problems.length > 0) return grid;

  const texts = cells.flat().map(({ text }) => text);
  const stray = texts.findIndex((text) => !/^[\d.]?$/.test(text));
  if (stray >= 0) {
    const span = spans[Math.floor(stray / size)];
    return { ...grid, problems: [badCell(texts[stray], span, stray, '1 to 9')] };
  }
  const blank = texts.find((text) => !Number(text)) ?? '.';
  return { ...grid, digits: texts.map((text) => Number(text) || 0), blank };
}

/** Colours decide nothing, but rows that are not colours may be a rule, such as a map of groups. */
export function doubtOfColours(colours?: WrittenGrid): Doubt | undefined {
  const problem = colours?.problems.at(0);
  if (!problem) return undefined;
  const message = `[Colours] cannot be read on line ${problem.span.line + 1}. ${problem.message}`;
  return { code: 'unclaimed-line', message, span: problem.span, settledBy: 'unique' };
}
