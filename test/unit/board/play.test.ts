import assert from 'node:assert/strict';
import { cellLabel } from '../../../src/board/speech';
import { positionOf, savedOf } from '../../../src/board/state';
import { receive } from '../../../src/board/updates';
import { applyMove } from '../../../src/model/moves';
import type { View } from '../../../src/play/protocol';
import { Board, PLAYED, START } from './support';

const WON: Partial<View> = { verdict: { tone: 'success', text: 'Well done.' } };

describe('what the board says', () => {
  it('labels a cell with its place, value and state', () => {
    const marked = applyMove(PLAYED, { kind: 'fillMarks' });
    assert.deepEqual(
      [0, 2, 4].map((cell) => cellLabel(marked, cell)),
      [
        'Row 1, column 1: 4, given',
        'Row 1, column 3: 8, entered',
        'Row 1, column 5: blank, marked 2, 5, 6',
      ],
    );
  });

  it('gives a verdict only beside the position that was judged', () => {
    const board = new Board();
    const notice = { tone: 'info', text: 'No rule is broken.' } as const;
    const shown = (about: typeof START) =>
      receive(board.state, { type: 'notice', notice, about }).notice;
    board.type(8);
    assert.equal(shown(START), undefined);
    assert.equal(shown(PLAYED), notice);
    board.do({ type: 'toggleEditing' });
    assert.equal(shown(PLAYED), notice);
  });

  it('announces an entry, its clash, and the end of the clash', () => {
    const board = new Board();
    assert.equal(
      board.type(7),
      '7 entered in row 1, column 3. Row 1 holds two 7s, and so do column 3 and box 1.',
    );
    assert.equal(board.do({ type: 'erase' }), 'Cleared row 1, column 3. No rule is broken now.');
  });

  it('announces a refusal each time, and sends nothing', () => {
    const board = new Board({}, { selected: 0, isMarking: false });
    assert.equal(board.type(1), 'r1c1 is given as 4, and cannot be changed.');
    const { serial } = board.state.speech;
    board.type(1);
    assert.notEqual(board.state.speech.serial, serial);
    assert.deepEqual(board.requests, []);
  });

  it('reads a house', () => {
    assert.equal(
      new Board().do({ type: 'read', house: 'box' }),
      'Box 1: 4, 7, blank, blank, blank, blank, blank, blank, 5. Missing 1, 2, 3, 6, 8 and 9.',
    );
  });

  it('says what an undo did', () => {
    assert.equal(
      new Board({ position: PLAYED }).show({}, 0, 'undo'),
      'Undo. Row 1, column 3: blank.',
    );
  });

  it('says that the first entry started a game', () => {
    const board = new Board({ isGame: false });
    board.type(8);
    assert.match(board.show({ position: PLAYED }), /^8 entered in row 1, column 3\. Game started/);
  });

  it('congratulates once, even across a reload', () => {
    const board = new Board();
    assert.equal(board.show(WON), 'Well done.');
    for (const again of [board, new Board({}, savedOf(board.state))]) {
      again.show({}, 0, 'undo');
      assert.doesNotMatch(again.show(WON, 0, 'redo'), /Well done/);
      assert.equal(again.state.isCelebrating, false);
    }
  });
});

describe('the state of the board', () => {
  it('draws pending moves on top of the text until each is settled', () => {
    const board = new Board();
    board.type(1, true);
    board.type(2, true);
    board.show({ position: applyMove(START, { kind: 'toggleMark', cell: 2, digit: 1 }) }, 1);
    assert.equal(positionOf(board.state).marks[2], 0b11);
    board.show({}, 2);
    assert.equal(positionOf(board.state).marks[2], 0);
  });

  it('leaves a move that follows an undo for the host to judge', () => {
    const board = new Board({ position: PLAYED });
    board.do({ type: 'command', command: 'undo' });
    board.type(2, true);
    board.show({}, 1, 'undo');
    assert.equal(positionOf(board.state).marks[2], 0b10);
  });

  it('takes no move while the text is unreadable, and comes back', () => {
    const board = new Board();
    board.show({
      position: undefined,
      obstacle: { tone: 'error', text: 'Bad.', remedy: 'showText' },
    });
    assert.equal(board.type(1), 'Bad.');
    assert.deepEqual(board.requests, []);
    assert.equal(board.show({}), 'The board takes moves again.');
  });

  it('opens a plain grid for editing unless its solution is unique', () => {
    const kindOfMove = (isGame: boolean, isUnique: boolean) => {
      const board = new Board({ isGame, assessment: { isUnique, text: '' } });
      board.type(1);
      return board.state.pending[0].move.kind;
    };
    assert.equal(kindOfMove(false, false), 'setGiven');
    assert.equal(kindOfMove(false, true), 'enter');
    assert.equal(kindOfMove(true, false), 'enter');
  });

  it('asks for no hint while the puzzle is edited', () => {
    const board = new Board();
    board.do({ type: 'toggleEditing' });
    board.do({ type: 'hint' });
    assert.deepEqual(board.requests, []);
  });

  it('seeks the next blank around the end of the grid', () => {
    const board = new Board({}, { selected: 80, isMarking: false });
    board.do({ type: 'seekBlank', direction: 1 });
    assert.equal(board.state.selected, 2);
    board.do({ type: 'seekBlank', direction: -1 });
    assert.equal(board.state.selected, 80);
  });
});
