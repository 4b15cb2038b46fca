import assert from 'node:assert/strict';
import type { Action } from '../../../src/board/actions';
import { selectionOf } from '../../../src/board/selection';
import { cellLabel } from '../../../src/board/speech';
import { positionOf } from '../../../src/board/state';
import { receive } from '../../../src/board/updates';
import { blankGrid } from '../../../src/model/digits';
import { isSamePosition } from '../../../src/model/moves';
import { startOf } from '../../../src/model/position';
import { plainRules } from '../../../src/model/rules';
import { range } from '../../../src/model/shape';
import { Board, START } from './support';

const press = (cell: number, adds = false): Action => ({ type: 'press', cell, adds });
const drag = (cell: number): Action => ({ type: 'drag', cell, byPointer: true });
const colour = (number: number): Action => ({ type: 'colour', colour: number });
const ERASE: Action = { type: 'erase' };

/** r1c2 is given; r1c3 and r2c3 are blank. */
function withThree(view = {}) {
  const board = new Board(view);
  [press(1), drag(2), drag(11)].forEach((action) => board.do(action));
  return board;
}

describe('selecting several cells', () => {
  it('adds by dragging and with Ctrl, and lets go with Ctrl, Escape or a move', () => {
    const board = withThree();
    assert.equal(board.do(press(40, true)), '4 cells selected.');
    board.do(press(2, true));
    assert.deepEqual(selectionOf(board.state), [1, 11, 40]);
    assert.equal(board.do({ type: 'cancel' }), 'One cell selected.');
    board.do(press(40, true));
    assert.deepEqual(selectionOf(board.state), [40]);
    assert.equal(board.do({ type: 'selectAll' }), '81 cells selected.');
    board.do({ type: 'seekBlank', direction: 1 });
    assert.equal(selectionOf(board.state).length, 1);
    assert.equal(board.do({ type: 'invertSelection' }), '80 cells selected.');
  });

  it('selects the cells with a digit, or with a colour', () => {
    const board = withThree();
    board.do(colour(4));
    board.do({ type: 'selectAlike', cell: 0, adds: false });
    assert.deepEqual(
      selectionOf(board.state).map((cell) => START.grid[cell]),
      [4, 4, 4, 4],
    );
    board.do({ type: 'selectAlike', cell: 2, adds: false });
    assert.deepEqual(selectionOf(board.state), [1, 11, 2]);
  });

  it('marks the blanks that lack the mark, in one move, and unmarks when none does', () => {
    const board = new Board();
    board.type(6, true);
    [press(1), drag(2), drag(11)].forEach((action) => board.do(action));
    assert.equal(board.type(6, true), 'Mark 6 added to row 2, column 3.');
    assert.equal(board.type(6, true), 'Mark 6 removed from 2 cells.');
    assert.equal(board.requests.length, 3);
  });

  it('erases entries, then marks, then colours, and never a given', () => {
    const board = withThree();
    board.type(6, true);
    assert.equal(board.do(colour(1)), 'Coloured 3 cells red.');
    board.do(press(11));
    board.type(3);
    assert.match(cellLabel(positionOf(board.state), 11), /3, entered, coloured red/);
    board.do({ type: 'selectAll' });
    assert.deepEqual(
      [ERASE, ERASE, ERASE].map((action) => board.do(action)),
      ['Cleared row 2, column 3.', 'Cleared row 1, column 3.', 'Colour removed from 3 cells.'],
    );
    assert.ok(isSamePosition(positionOf(board.state), START));
  });

  it('says why givens take nothing', () => {
    const board = new Board();
    [press(0), drag(1)].forEach((action) => board.do(action));
    assert.match(board.type(5), /all given/);
    assert.equal(board.requests.length, 0);
  });

  it('adds up whole cages and other digits in a killer', () => {
    const rules = { ...START.rules, extras: [{ kind: 'cage', cells: [2, 11], number: 9 }] };
    const board = withThree({ position: { ...START, rules } });
    assert.equal(board.state.speech.text, '3 cells selected. Their sum is 16.');
    assert.equal(board.do(press(11, true)), '2 cells selected. Their sum is 7, plus 1 blank cell.');
  });

  it('drops the cells that a smaller grid lacks', () => {
    const board = new Board();
    board.do({ type: 'selectAll' });
    board.show({ position: startOf(blankGrid(4), plainRules(4)) });
    assert.deepEqual(selectionOf(board.state), [2]);
  });

  it('is replaced whole by the one that was stored before a reload', () => {
    const saved = { selected: 1, isMarking: false };
    assert.deepEqual(selectionOf(receive(withThree().state, { type: 'restore', saved })), [1]);
  });

  it('takes 1 for a colour at once in a grid that counts to 16', () => {
    const symbols = range(17).map(String);
    const board = new Board({ position: startOf(blankGrid(16), plainRules(16), symbols) });
    board.do({ type: 'chooseMode', mode: 'colours' });
    assert.equal(
      board.do({ type: 'type', text: '1', asMark: false }),
      'Coloured row 1, column 3 red.',
    );
  });
});
