import assert from 'node:assert/strict';
import fc from 'fast-check';
import { digitsIn } from '../../../src/model/bits';
import { fromLine } from '../../../src/model/digits';
import { applyMove, type Move } from '../../../src/model/moves';
import { startOf, type Position } from '../../../src/model/position';
import { playMove } from '../../../src/play/mark-memory';
import { documentOf } from '../../support/documents';
import { holds } from '../../support/property';
import { PUZZLE } from '../../support/samples';

const START = startOf(fromLine(PUZZLE));
const FILLED = applyMove(START, { kind: 'fillMarks' });
const enter = (cell: number, digit: number): Move => ({ kind: 'enter', cell, digit });
const clear = (cell: number): Move => ({ kind: 'clear', cell });

function played(start: Position, ...moves: Move[]) {
  const { lines } = documentOf('');
  return moves.reduce((position, move) => playMove(lines, position, move), start);
}

describe('taking an entry back', () => {
  it('leaves the other cells with exactly the marks that they had', () => {
    const anyMarks = fc.array(fc.nat(511), { minLength: 81, maxLength: 81 });
    const cells = [2, 4, 11];
    const entries = fc.array(fc.tuple(fc.constantFrom(...cells), fc.integer({ min: 1, max: 9 })));
    holds(
      fc.property(anyMarks, fc.boolean(), entries, (some, isFull, entries) => {
        const marks = FILLED.marks.map((all, cell) =>
          cells.includes(cell) ? 0 : all & (isFull && cell % 5 ? all : some[cell]),
        );
        const moves = entries.map(([cell, digit]) => enter(cell, digit));
        assert.deepEqual(played({ ...START, marks }, ...moves, ...cells.map(clear)).marks, marks);
      }),
    );
  });

  it('gives back the marks that an overtyped digit took, and no others', () => {
    const mark = (cell: number, digit: number): Move => ({ kind: 'toggleMark', cell, digit });
    const moves = [mark(4, 2), mark(4, 6), mark(5, 2), enter(2, 6)];
    const marksAfter = (...more: Move[]) =>
      played(START, ...moves, ...more)
        .marks.slice(4, 6)
        .map(digitsIn);
    assert.deepEqual(marksAfter(), [[2], [2]]);
    assert.deepEqual(marksAfter(enter(2, 8)), [[2, 6], [2]]);
  });

  it("brings back the cell's own marks", () => {
    const marked = applyMove(START, { kind: 'toggleMark', cell: 2, digit: 3 });
    assert.deepEqual(played(marked, enter(2, 6), enter(2, 8), clear(2)).marks, marked.marks);
    assert.deepEqual(played(applyMove(FILLED, enter(2, 6)), clear(2)).marks, FILLED.marks);
  });

  it('completes candidates that were filled in around the wrong digit', () => {
    const { marks } = played(START, enter(2, 6), { kind: 'fillMarks' }, enter(2, 8));
    assert.deepEqual(marks, applyMove(FILLED, enter(2, 8)).marks);
  });

  it('with nothing remembered, gives back to full candidates and invents no partial mark', () => {
    const overtyped = (start: Position) => played(applyMove(start, enter(2, 6)), enter(2, 8));
    assert.deepEqual(overtyped(FILLED).marks, applyMove(FILLED, enter(2, 8)).marks);
    const partial = applyMove(START, { kind: 'toggleMark', cell: 4, digit: 2 });
    assert.deepEqual(overtyped(partial).marks.flatMap(digitsIn), [2]);
  });
});

describe('taking a given back', () => {
  it('uncovers the entry that it was typed over', () => {
    const given = (digit: number): Move => ({ kind: 'setGiven', cell: 2, digit });
    const entered = applyMove(START, enter(2, 8));
    assert.deepEqual(played(entered, given(6), given(3), given(0)), entered);
  });
});
