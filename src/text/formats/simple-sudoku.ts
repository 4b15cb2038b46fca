/** Simple Sudoku's saved moves: `Iccd` enters a digit, and `Eccssd…` removes candidates. */
import type { DigitSet } from '../../model/bits';
import { candidatesAt } from '../../model/candidates';
import type { Digits } from '../../model/digits';
import { geometryOf } from '../../model/geometry';
import { CLASSIC } from '../../model/rules';
import { marksIn } from '../grids/grid';
import type { Line } from '../lines/line';
import { CLASSIC_CELLS } from '../lines/runs';
import { spanOf } from '../lines/source';
import type { Problem, Span } from '../problem';
import type { WrittenGrid } from '../puzzle';

export function isMove(text: string): boolean {
  return /^(?:I\d{3}|E\d{5,13})$/.test(text);
}

/** The state of a 9x9 after its moves. */
export function playMoves(givens: WrittenGrid, moves: readonly Line[]): WrittenGrid {
  const digits = [...givens.digits];
  const removed = digits.map(() => 0);
  const spans = new Map<number, Span>();
  const problems: Problem[] = [];
  for (const move of moves) {
    const text = move.text.trim();
    const span = spanOf(move.body);
    const cell = Number(text.slice(1, 3));
    if (cell >= CLASSIC_CELLS) {
      const message = `This move names cell ${cell}; cells run from 00 to 80.`;
      problems.push({ code: 'bad-cell', message, span });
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
    rows: [...givens.rows, ...moves.map(({ body }) => spanOf(body))],
    lines: givens.lines,
    problems,
    foreign: true,
    marks: marksAfterRemoving(digits, removed),
    spanOf: (cell) => spans.get(cell) ?? givens.spanOf(cell),
  };
}

/** A cell that has lost a candidate is marked with those that are left. */
export function marksAfterRemoving(digits: Digits, removed: readonly DigitSet[]): DigitSet[] {
  const geometry = geometryOf(CLASSIC);
  return removed.map((set, cell) =>
    set && !digits[cell] ? candidatesAt(geometry, digits, cell) & ~set : 0,
  );
}
