import assert from 'node:assert/strict';
import fc from 'fast-check';
import { pressKey, typingCell, type Key } from '../../../src/language/features/typing';
import { applyEdits, linesOf } from '../../../src/text/write/edits';
import { gridText } from '../../../src/text/write/layouts';
import { holds } from '../../support/property';
import { anyLayout, firstPuzzle, game, GIVENS, SOLVED } from './written';

function type(start: string, from: number, ...keys: Key[]) {
  let state: { text: string; cell: number; notice?: string } = { text: start, cell: from };
  for (const key of keys) {
    const { text } = state;
    const { edits, cell, notice } = pressKey(linesOf(text), firstPuzzle(text), state.cell, key);
    state = { text: applyEdits(text, edits), cell, notice };
  }
  return state;
}

const COMPACT = gridText(GIVENS, 'compact');
const GAME = game(GIVENS, GIVENS);

describe('cell typing', () => {
  it('replaces cells one after another, in any layout', () => {
    const anyKeys = fc.array(fc.nat(9), { minLength: 1, maxLength: 12 });
    holds(
      fc.property(anyLayout, fc.nat(68), anyKeys, (layout, from, keys) => {
        const { text, cell } = type(gridText(GIVENS, layout), from, ...keys);
        const expected = GIVENS.toSpliced(from, keys.length, ...keys);
        assert.deepEqual(firstPuzzle(text).position.grid, expected);
        if (layout !== 'spaces') assert.equal(text, gridText(expected, layout));
        assert.equal(cell, from + keys.length);
      }),
      60,
    );
  });

  it("skips a game's givens, and says why it does not type over one", () => {
    assert.equal(type(GAME, 1, 2, 3, 5).text, game(GIVENS, GIVENS.toSpliced(1, 4, 2, 3, 4, 5)));
    assert.deepEqual(type(GAME, 0, 9), {
      text: GAME,
      cell: 1,
      notice: 'r1c1 is given as 1, and cannot be changed.',
    });
  });

  it('blanks the cell with Backspace or, if it is empty, the one just typed', () => {
    const played = game(GIVENS, GIVENS.with(2, 3));
    assert.deepEqual(type(played, 2, 'backspace'), { text: GAME, cell: 2, notice: undefined });
    assert.deepEqual(type(GAME, 2, 3, 'backspace'), { text: GAME, cell: 2, notice: undefined });
    assert.equal(type(played, 4, 'delete').text, played);
  });

  it('goes round the empty cells with Tab and Shift+Tab', () => {
    const text = gridText(SOLVED.with(5, 0).with(70, 0), 'ruled');
    assert.deepEqual([type(text, 5, 'next').cell, type(text, 70, 'next').cell], [70, 5]);
    assert.deepEqual([type(text, 9, 'previous').cell, type(text, 5, 'previous').cell], [5, 70]);
    assert.equal(type(gridText(SOLVED, 'ruled'), 5, 'next').notice, 'No cell is empty.');
  });

  it('goes on in a grid with a duplicate, a bad cell or a short row', () => {
    const broken = COMPACT.replace('1..4..7..\n..6', '11.4o.7..\n.6');
    assert.equal(type(broken, 2, 3).text, broken.replace('11.', '113'));
    assert.equal(type(broken, 4, 'backspace').text, broken.replace('o', '.'));
    assert.equal(type(broken, 8, 9).cell, 18);
  });

  it('takes an entry out of the pencil marks around it', () => {
    const marks = (row: string) => `[PencilMarks]\n${row}\n${',,,,,,,,\n'.repeat(8)}`;
    assert.equal(
      type(GAME + marks(',23,23,,,,,,'), 1, 2).text,
      game(GIVENS, GIVENS.with(1, 2)) + marks(',,3,,,,,,'),
    );
  });

  it('acts in rows and on the rules between them, and nowhere else', () => {
    const text = `# 12\n${gridText(GIVENS, 'ruled').replace('\n', ' # note\n// aside\n')}\n`;
    const at = (line: number, character: number) =>
      typingCell(linesOf(text), firstPuzzle(text), { line, character });
    assert.deepEqual([at(1, 0), at(1, 1), at(1, 6), at(1, 21), at(5, 3)], [0, 0, 3, 8, 27]);
    for (const outside of [at(0, 2), at(1, 25), at(2, 3), at(13, 0)])
      assert.equal(outside, undefined);
  });

  it("leaves another program's format to ordinary typing", () => {
    const json = gridText(GIVENS, 'csv').replace(/.+/g, '[$&],');
    assert.equal(
      typingCell(linesOf(json), firstPuzzle(json), { line: 0, character: 1 }),
      undefined,
    );
  });
});
