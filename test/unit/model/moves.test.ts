import assert from 'node:assert/strict';
import { digitsIn } from '../../../src/model/bits';
import { applyMove, isSamePosition, refusalOf, type Move } from '../../../src/model/moves';
import { fromLine } from '../../../src/model/digits';
import { startOf, type Position } from '../../../src/model/position';
import { PUZZLE } from '../../support/samples';

const START: Position = startOf(fromLine(PUZZLE));

const after = (...moves: Move[]) => moves.reduce(applyMove, START);
const mark = (cell: number, digit: number): Move => ({ kind: 'toggleMark', cell, digit });

describe('moves', () => {
  it('takes an entered digit from the marks of its peers, and of no other cell', () => {
    const { grid, givens, marks } = after(mark(2, 8), mark(4, 1), mark(4, 2), mark(31, 1), {
      kind: 'enter',
      cell: 2,
      digit: 1,
    });
    assert.deepEqual([grid[2], givens[2]], [1, 0]);
    assert.deepEqual([marks[2], marks[4], marks[31]].map(digitsIn), [[], [2], [1]]);
  });

  it('fills in the candidates of blank cells', () => {
    const { marks } = after({ kind: 'fillMarks' });
    assert.deepEqual([marks[0], marks[2]].map(digitsIn), [[], [2, 3, 6, 8]]);
  });

  it('refuses to touch a given, or to mark a filled cell', () => {
    for (const move of [mark(0, 1), { kind: 'clear', cell: 0 }] as Move[]) {
      assert.equal(refusalOf(START, move), 'r1c1 is given as 4, and cannot be changed.');
      assert.equal(applyMove(START, move), START);
    }
    assert.match(refusalOf(after({ kind: 'enter', cell: 2, digit: 1 }), mark(2, 2))!, /holds 1/);
  });

  it('restores a given that the text has changed when it is cleared', () => {
    const changed = { ...START, grid: START.grid.with(0, 3) };
    assert.deepEqual(applyMove(changed, { kind: 'clear', cell: 0 }), START);
  });

  it('sets a given in the puzzle and in the game', () => {
    const { givens, grid } = after({ kind: 'setGiven', cell: 0, digit: 8 });
    assert.deepEqual([givens[0], grid[0]], [8, 8]);
  });

  it('restarts without entries or marks', () => {
    const played = after(mark(4, 2), { kind: 'enter', cell: 2, digit: 1 });
    assert.ok(!isSamePosition(played, START));
    assert.ok(isSamePosition(applyMove(played, { kind: 'restart' }), START));
  });
});
