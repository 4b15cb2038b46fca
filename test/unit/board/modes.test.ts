import assert from 'node:assert/strict';
import { assessmentOf, hintOf } from '../../../src/board/state';
import { BLANK_PAGE } from '../../../src/logic/hint';
import { applyMove } from '../../../src/model/moves';
import { Board, PLAYED } from './support';

const WORDS = { stage: 'why', heading: 'Hint', text: 'Look.', next: 'Next' } as const;
const onPage = (page: number) => ({ hint: { ...BLANK_PAGE, ...WORDS, page, lastPage: 2 } });
const commandsOf = ({ requests }: Board) =>
  requests.map((each) => 'command' in each && each.command);

describe('a hint on the board', () => {
  it('is applied only once its last page is on show', () => {
    const board = new Board(onPage(1));
    board.do({ type: 'hint' });
    board.do({ type: 'hint' });
    board.show(onPage(2));
    board.do({ type: 'hint' });
    assert.deepEqual(commandsOf(board), ['hintForward', 'hintForward', 'applyHint']);
  });
});

describe('Edit puzzle', () => {
  function editing(view = {}) {
    const board = new Board({
      position: PLAYED,
      assessment: { isUnique: true, text: 'One.' },
      ...view,
    });
    board.do({ type: 'toggleEditing' });
    return board;
  }

  it('checks the givens and not the hidden entries, and shows no hint', () => {
    const board = editing(onPage(1));
    assert.equal(board.do({ type: 'check' }), 'One.');
    assert.deepEqual([board.requests, hintOf(board.state)], [[], undefined]);
  });

  it('drops its verdict as soon as a given changes', () => {
    const board = editing();
    board.type(1);
    assert.equal(assessmentOf(board.state), undefined);
  });

  it('ends when an undo takes back an entry, and not when it takes back a given', () => {
    const board = editing({ position: applyMove(PLAYED, { kind: 'setGiven', cell: 4, digit: 2 }) });
    board.show({ position: PLAYED }, 0, 'undo');
    assert.equal(board.state.isEditing, true);
    assert.match(board.show({}, 0, 'undo'), /column 3: blank\. .*the game is shown again/);
    assert.equal(board.state.isEditing, false);
  });
});
