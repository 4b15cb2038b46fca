import type { CellSpan, Puzzle, WrittenGrid } from '../../text/puzzle';
import type { Point } from '../../text/write/edits';

/** One cell of one of a puzzle's grids, and where it is written. */
export interface WrittenCell {
  readonly grid: WrittenGrid;
  readonly cell: number;
  readonly span: CellSpan;
}

/** The grids that hold a puzzle's digits: the one played in, then the givens if they stand apart. */
export function digitGrids({ givensText, stateText }: Puzzle): WrittenGrid[] {
  if (!stateText) return [givensText];
  return stateText.rows === givensText.rows ? [stateText] : [stateText, givensText];
}

/** The cell whose text holds this character. */
export function cellUnder(puzzle: Puzzle, { line, character }: Point): WrittenCell | undefined {
  return cellsOnLine(puzzle, line).find(({ span }) => covers(span, character));
}

/** The cell for a cursor: the one starting there, else the one ending there, else the next one. */
export function cellAtCursor(puzzle: Puzzle, { line, character }: Point): WrittenCell | undefined {
  const cells = cellsOnLine(puzzle, line);
  const isInRow = ({ grid, cell }: WrittenCell): boolean =>
    grid.dialect === 'line'
      ? character >= grid.rows[0].start
      : character <= grid.rows[Math.floor(cell / puzzle.position.rules.shape.size)].end;
  return (
    cells.find(({ span }) => covers(span, character)) ??
    cells.find(({ span }) => span.end === character) ??
    cells.find((found) => found.span.start > character && isInRow(found)) ??
    cells.findLast((found) => found.grid.dialect !== 'line' && isInRow(found))
  );
}

/** The digit that a cell of a game must keep, or 0. A plain grid has nothing to protect. */
export function fixedDigit({ givensText, stateText }: Puzzle, cell: number): number {
  return stateText ? givensText.digits[cell] : 0;
}

function cellsOnLine(puzzle: Puzzle, line: number): WrittenCell[] {
  return digitGrids(puzzle).flatMap((grid) =>
    grid.digits.flatMap((_, cell) => {
      const span = grid.spanOf(cell);
      return span?.line === line ? { grid, cell, span } : [];
    }),
  );
}

function covers({ start, end }: CellSpan, character: number): boolean {
  return character === start || (character > start && character < end);
}
