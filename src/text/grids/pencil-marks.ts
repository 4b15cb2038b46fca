import { setOf } from '../../model/bits';
import { blankGrid } from '../../model/digits';
import type { Line } from '../lines/line';
import { spanIn, spanOf } from '../lines/source';
import { delimiterOf, fieldsIn, isBlank, symbolsIn, wordsIn, type Token } from '../lines/tokens';
import type { Problem } from '../problem';
import type { WrittenGrid } from '../puzzle';
import type { Alphabet } from './alphabet';
import { unreadableCut } from './cut';
import { badCell, rowCount } from './faults';
import { cutGrid } from './grid';

/**
 * The rows of [PencilMarks]: a field or a word for each cell. Its marks run together, or stand
 * apart where a digit has two characters.
 */
export function readPencilMarks(
  rows: readonly Line[],
  size: number,
  alphabet: Alphabet,
): WrittenGrid {
  const sources = rows.map(({ body }) => body);
  if (rows.length > size) {
    const spans = sources.map(spanOf);
    return unreadableCut(rowCount(rows.length, size, spans[spans.length - 1]), spans, size).grid;
  }
  const isDelimited = rows.some(({ text }) => /[,;\t]/.test(text));
  const cells = rows.map(({ text }) =>
    isDelimited ? fieldsIn(text, delimiterOf(text, 2) ?? ',') : wordsIn(text),
  );
  const lines = sources.map(({ line }) => ({ line, role: 'row' as const }));
  const text = { size, rows, gaps: [], lines };
  const { grid } = cutGrid(text, { dialect: 'fields', sources, rows: cells });
  const marks = blankGrid(size).slice();
  const strays: Problem[] = [];
  cells.forEach((fields, row) => {
    if (fields.length !== size) return;
    fields.forEach((field, column) => {
      const cell = row * size + column;
      for (const mark of marksOf(rows[row].text, field, alphabet.symbols[size].length > 1)) {
        const digit = alphabet.valueOf(mark.text);
        if (digit) marks[cell] |= setOf(digit);
        // Only the stray character is at fault, so that its fix loses no mark.
        else if (!isBlank(mark.text))
          strays.push(badCell(mark.text, spanIn(sources[row], mark.start, mark.end), cell));
      }
    });
  });
  const problems = [...grid.problems, ...strays].sort((a, b) => a.span.line - b.span.line);
  return { ...grid, marks, problems, blank: isDelimited ? '' : '.' };
}

function marksOf(row: string, { start, end, text }: Token, areApart: boolean): Token[] {
  if (!areApart) return symbolsIn(row, start, end);
  return wordsIn(text).map((word) => ({
    ...word,
    start: start + word.start,
    end: start + word.end,
  }));
}
