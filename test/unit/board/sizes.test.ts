import assert from 'node:assert/strict';
import type { Action } from '../../../src/board/actions';
import { cellLabel } from '../../../src/board/speech';
import { positionOf } from '../../../src/board/state';
import { digitsIn } from '../../../src/model/bits';
import { CLASSIC, plainRules } from '../../../src/model/rules';
import { range } from '../../../src/model/shape';
import { position } from '../drawing/support';
import { Board } from './support';

const SIXTEEN = position('', '', plainRules(16));
const NUMBERS = { ...SIXTEEN, symbols: range(17).map(String) };
const key = (text: string, asMark = false): Action => ({ type: 'type', text, asMark });

function movesOf(start: typeof SIXTEEN, ...actions: Action[]) {
  const board = new Board({ position: start });
  for (const action of actions) board.do(action);
  return board.state.pending.map(({ move }) => Object.values(move).join(' '));
}

describe('the board at other sizes', () => {
  it('joins two keys into one number, as one move', () => {
    assert.deepEqual(movesOf(NUMBERS, key('1'), key('2')), ['enter 2 12']);
    assert.deepEqual(movesOf(NUMBERS, key('1'), key('0')), ['enter 2 10']);
    assert.deepEqual(movesOf(NUMBERS, key('1', true), key('6')), ['toggleMark 2 16']);
    assert.deepEqual(movesOf(NUMBERS, key('2')), ['enter 2 2']);
  });

  it('enters a lone 1 before whatever comes next', () => {
    const select: Action = { type: 'select', cell: 5 };
    assert.deepEqual(movesOf(NUMBERS, key('1'), select, key('2')), ['enter 2 1', 'enter 5 2']);
    assert.deepEqual(movesOf(NUMBERS, key('1'), { type: 'endNumber' }), ['enter 2 1']);
    assert.deepEqual(movesOf(NUMBERS, key('1'), key('7')), ['enter 2 1', 'enter 2 7']);
  });

  it('takes letters, and erases with 0 unless that is a digit', () => {
    const hexadecimal = { ...SIXTEEN, symbols: [...'.0123456789ABCDEF'] };
    assert.deepEqual(movesOf(SIXTEEN, key('g'), key('0')), ['enter 2 16', 'clear 2']);
    assert.deepEqual(movesOf(hexadecimal, key('0'), key('f')), ['enter 2 1', 'enter 2 16']);
  });

  it('says which digits a small grid has', () => {
    const board = new Board({ position: position('', '', plainRules(6)) });
    assert.equal(board.do(key('7')), 'This puzzle is filled with 1 to 6.');
    assert.deepEqual(board.requests, []);
  });

  it('follows a text that shrinks', () => {
    const board = new Board({ position: SIXTEEN }, { selected: 200, isMarking: true });
    board.type(16);
    const said = board.show({ position: position('', '', plainRules(4)) }, 0);
    assert.equal(said, 'The rules have changed.');
    board.type(4);
    assert.deepEqual(positionOf(board.state).marks.flatMap(digitsIn), [4]);
  });

  it("names a cell's cage and diagonal, and reads them with its box", () => {
    const extras = [
      { kind: 'diagonal', cells: [] },
      { kind: 'cage', number: 9, cells: [0, 1] },
    ];
    const caged = position('.4', '.4', { ...CLASSIC, extras });
    assert.match(cellLabel(caged, 0), /blank, in the falling diagonal and the cage of 9 at r1c1$/);
    const board = new Board({ position: caged }, { selected: 1, isMarking: false });
    assert.match(
      board.do({ type: 'read', house: 'box' }),
      /^Box 1: .* The cage of 9 at r1c1: blank, 4\.$/,
    );
  });
});
