import { breachesIn } from '../../model/breaches';
import { brokenGroups, conflictsIn } from '../../model/conflicts';
import { geometryOf } from '../../model/geometry';
import { ruleOf, type Rules } from '../../model/rules';
import type { Span } from '../../text/problem';
import type { LineRange, Puzzle, WrittenGrid } from '../../text/puzzle';
import { declarationAt, type Declaration } from '../../text/rules/sections';
import type { Lines, Point } from '../../text/write/edits';
import { cellAtCursor, digitGrids } from '../document/cells';
import type { SudokuDocument } from '../document/document';

/** More than fill a screen; only a long line of JSON has that many in view. */
const MAX_PUZZLES = 300;

/** The cells of the rule at the cursor, or every place of the digit there in its grid. */
export function cursorSpans(puzzle: Puzzle, cursor: Point): Span[] {
  const declaration =
    puzzle.rulesText && declarationAt(puzzle.rulesText, cursor.line, cursor.character);
  if (declaration) {
    const cells = cellsOf(puzzle.position.rules, declaration);
    const inGrids = digitGrids(puzzle).flatMap((grid) => spansOf(grid, (cell) => cells.has(cell)));
    return declaration.spans.length > 1 ? [...declaration.spans, ...inGrids] : inGrids;
  }
  const found = cellAtCursor(puzzle, cursor);
  const digit = found?.grid.digits[found.cell];
  if (!found || !digit) return [];
  const { grid } = found;
  return spansOf(grid, (cell) => grid.digits[cell] === digit);
}

/** What is drawn on a puzzle wherever the cursor is. */
export function gridSpans(puzzle: Puzzle): { entries: Span[]; broken: Span[] } {
  return { entries: entrySpans(puzzle), broken: brokenSpans(puzzle) };
}

function entrySpans({ givensText, stateText }: Puzzle): Span[] {
  if (!stateText) return [];
  return spansOf(stateText, (cell) => stateText.digits[cell] > 0 && !givensText.digits[cell]);
}

/** The groups that repeat a digit, and the broken constraints. Neighbouring cells are joined. */
function brokenSpans(puzzle: Puzzle): Span[] {
  const geometry = geometryOf(puzzle.position.rules);
  return digitGrids(puzzle).flatMap((grid) =>
    [
      ...brokenGroups(geometry, conflictsIn(geometry, grid.digits)),
      ...breachesIn(geometry, grid.digits).map(({ constraint }) => constraint),
    ].flatMap(({ cells }) => joined(grid, cells)),
  );
}

/** The puzzles on these lines that have an error or an entry. No other is read again. */
export function markedPuzzles(document: SudokuDocument, first: number, last: number): Puzzle[] {
  return document
    .summariesIn({ first, last }, MAX_PUZZLES)
    .filter(({ errorCount, givens, grid }) => errorCount > 0 || givens !== grid)
    .map((summary) => document.puzzleOf(summary));
}

/** A rule about distances holds everywhere, so it has no cells to show. */
function cellsOf({ shape, regions }: Rules, { extra, region }: Declaration): Set<number> {
  if (!extra) return new Set(regions?.flatMap((index, cell) => (index === region ? cell : [])));
  const groups = ruleOf(extra).groups?.(extra, shape) ?? [];
  return new Set([
    ...extra.cells,
    ...groups.flatMap(({ cells, isDistance }) => (isDistance ? [] : cells)),
  ]);
}

function spansOf(grid: WrittenGrid, wanted: (cell: number) => boolean): Span[] {
  return grid.digits.flatMap((_, cell) => (wanted(cell) && grid.spanOf(cell)) || []);
}

function joined(grid: WrittenGrid, cells: readonly number[]): Span[] {
  const spans: Span[] = [];
  cells.forEach((cell, index) => {
    const span = grid.spanOf(cell);
    if (!span) return;
    const last = spans.at(-1);
    if (last?.line === span.line && cells[index - 1] === cell - 1)
      spans[spans.length - 1] = { ...last, end: span.end };
    else spans.push(span);
  });
  return spans;
}

/**
 * An editor runs the grammar over a whole file, and on a large collection that slows typing for
 * seconds. So the grammar takes each further line of a plain list as one token, and their digits
 * are found here, for the lines on screen.
 */

/** As in the grammar's `plain-list`. */
const PLAIN_LINE = /^[0-9.]{81}$/;

/** The runs of digits in these lines that the grammar leaves uncoloured. */
export function listDigits(lines: Lines, { first, last }: LineRange): Span[] {
  const spans: Span[] = [];
  for (let line = Math.max(first, 1); line <= last; line++) {
    const text = lines.at(line);
    if (!PLAIN_LINE.test(text) || !PLAIN_LINE.test(lines.at(line - 1))) continue;
    for (const { 0: run, index } of text.matchAll(/[1-9]+/g))
      spans.push({ line, start: index, end: index + run.length });
  }
  return spans;
}
