import { candidatesAt } from '../../model/candidates';
import { CELLS, NINE } from '../../model/houses';
import { marksIn } from '../grids/grid';
import { spanOfLine, type Line } from '../lines/line';
import type { Problem, Span } from '../problem';
import type { WrittenGrid } from '../puzzle';

/** The state after Simple Sudoku's saved moves: `Iccd` enters, `Eccssd…` removes candidates. */
export function playMoves(givens: WrittenGrid, moves: readonly Line[]): WrittenGrid {
  const digits = [...givens.digits];
  const removed = CELLS.map(() => 0);
  const spans = new Map<number, Span>();
  const problems: Problem[] = [];
  for (const move of moves) {
    const text = move.body.trim();
    const span = spanOfLine(move);
    const cell = Number(text.slice(1, 3));
    if (cell > 80) {
      problems.push({
        code: 'bad-cell',
        message: `This move names cell ${cell}; cells run from 00 to 80.`,
        span,
      });
    } else if (text[0] === 'I') {
      digits[cell] = Number(text[3]);
      spans.set(cell, { ...span, start: span.end - 1 });
    } else {
      removed[cell] |= marksIn(text.slice(5));
    }
  }
  return {
    dialect: givens.dialect,
    digits,
    rows: [...givens.rows, ...moves.map(spanOfLine)],
    lines: givens.lines,
    problems,
    foreign: true,
    marks: CELLS.map((cell) =>
      removed[cell] && !digits[cell] ? candidatesAt(NINE, digits, cell) & ~removed[cell] : 0,
    ),
    spanOf: (cell) => spans.get(cell) ?? givens.spanOf(cell),
  };
}
