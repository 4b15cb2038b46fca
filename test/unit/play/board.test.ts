import assert from 'node:assert/strict';
import { viewOf } from '../../../src/play/board-view';
import { isRequest } from '../../../src/play/requests';
import { documentOf } from '../../support/documents';
import { compact, game, matrixOf, PUZZLE, SOLUTION, withCells } from '../../support/samples';

describe("the board's requests", () => {
  const move = (move: unknown) => ({ type: 'move', id: 1, move });

  it('are accepted when well formed', () => {
    assert.ok(isRequest({ type: 'ready' }));
    assert.ok(isRequest({ type: 'command', id: 1, command: 'undo' }));
    assert.ok(isRequest(move({ kind: 'setGiven', cell: 80, digit: 0 })));
  });

  it('are refused otherwise', () => {
    const messages = [
      null,
      'ready',
      { type: 'ready', saved: { number: 0 } },
      { type: 'command', id: 1, command: 'workbench.action.quit' },
      { type: 'move', move: { kind: 'restart' } },
      move({ kind: 'solve' }),
      move({ kind: 'clear', cell: 625 }),
      move({ kind: 'enter', cell: 0, digit: 0 }),
      move({ kind: 'enter', cell: 0.5, digit: 1 }),
      move({ kind: 'toggleMark', cell: '0', digit: 1 }),
    ];
    assert.deepEqual(messages.filter(isRequest), []);
  });
});

describe("the board's view", () => {
  const view = (text: string, isReadOnly = false) =>
    viewOf(documentOf(text), 0, { name: 'a', isReadOnly });

  it('congratulates a solved game, and not a full but wrong one', () => {
    assert.match(view(game(PUZZLE, SOLUTION)).verdict!.text, /^Congratulations/);
    assert.equal(view(game(PUZZLE, withCells(SOLUTION, { r1c3: '1' }))).verdict!.tone, 'error');
  });

  it('names a changed given', () => {
    assert.match(
      view(game(PUZZLE, withCells(PUZZLE, { r1c1: '.' }))).verdict!.text,
      /r1c1 is given as 4/,
    );
  });

  it('says why and where the text is unreadable', () => {
    const { position, obstacle } = view(compact(withCells(PUZZLE, { r2c5: 'l' })));
    assert.equal(position, undefined);
    assert.match(obstacle!.text, /line 2, column 5: "l" is not a digit/);
  });

  it("offers a copy of a read-only file, and of another program's format", () => {
    assert.equal(view(compact(PUZZLE)).obstacle, undefined);
    assert.match(view(compact(PUZZLE), true).obstacle!.text, /read-only/);
    assert.equal(view(JSON.stringify(matrixOf(PUZZLE))).obstacle!.remedy, 'playCopy');
  });
});
