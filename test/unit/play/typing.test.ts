import assert from 'node:assert/strict';
import fc from 'fast-check';
import { contributes } from '../../../package.json';
import type { Wish } from '../../../src/logic/generate/wish';
import { STANDARD_SYMBOLS } from '../../../src/model/digits';
import { isClassic } from '../../../src/model/rules';
import { type Caret, caretAt } from '../../../src/play/typing/caret';
import { isKey, NAMED_KEYS } from '../../../src/play/typing/keys';
import { pressKey } from '../../../src/play/typing/press';
import { emptyGrid } from '../../../src/setting/new-puzzles';
import { GRID_VARIANTS } from '../../../src/setting/new-variants';
import { playedText } from '../../../src/text/puzzle';
import { applyEdits, linesOf } from '../../../src/text/write/edits';
import { gridText } from '../../../src/text/write/layouts';
import { holds } from '../../support/property';
import { anyLayout, firstPuzzle, game, GIVENS, SOLVED } from '../language/written';

/** Presses keys from a cell on, with the cursor following as it does in the editor. */
function type(start: string, from: number, ...keys: (string | number)[]) {
  let text = start;
  let caret: Caret = { cell: from };
  let notice: string | undefined;
  for (const key of keys) {
    const puzzle = firstPuzzle(text);
    const { line, start } = playedText(puzzle).spanOf(caret.cell)!;
    const spot = { lines: linesOf(text), puzzle, cursor: { line, character: start } };
    const done = pressKey(spot, String(key), caret);
    if (!done) return { text, cell: caret.cell, notice: `${key} as usual` };
    text = applyEdits(text, done.edits);
    if (!('cell' in done.caret)) return { text, cell: caret.cell, notice: 'in a comment' };
    [caret, notice] = [done.caret, done.notice];
  }
  return { text, cell: caret.cell, notice };
}

const EMPTY = GIVENS.map(() => 0);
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

  it('agrees with a plain model on any keys, letters and symbols among them', () => {
    const anyKey = fc.oneof(
      { weight: 5, arbitrary: fc.constantFrom(...'1234567890.') },
      { weight: 2, arbitrary: fc.constantFrom(...'tqé@!|,/') },
      { weight: 2, arbitrary: fc.constantFrom('Backspace', 'Delete') },
    );
    holds(
      fc.property(fc.array(anyKey, { maxLength: 60, size: 'max' }), (keys) => {
        const cells = [...EMPTY];
        let at = 0;
        let strays = 0;
        for (const key of keys) {
          if (key === 'Delete') [cells[at], strays] = [0, 0];
          else if (/^[\d.]$/.test(key)) [cells[at++], strays] = [Number(key) || 0, 0];
          else if (key !== 'Backspace') strays++;
          else if (strays > 0) strays--;
          else cells[(at = Math.max(0, at - 1))] = 0;
        }
        const { text, cell } = type(gridText(EMPTY, 'ruled'), 0, ...keys);
        assert.deepEqual([text, cell], [gridText(cells, 'ruled'), at]);
      }),
    );
  });

  it('says that a letter enters nothing, and the next Backspace takes back only the letter', () => {
    assert.match(type(COMPACT, 1, 5, 't').notice!, /enters nothing/);
    assert.deepEqual(type(COMPACT, 1, 5, 't', 'Backspace', 3), type(COMPACT, 1, 5, 3));
  });

  it('begins a comment with # at either end of a row, and changes no cell', () => {
    assert.equal(type(COMPACT, 0, '#').text, `#\n${COMPACT}`);
    assert.equal(type(COMPACT, 8, '.', '#').text, COMPACT.replace('\n', ' #\n'));
    assert.deepEqual(type(COMPACT, 4, '#'), {
      text: COMPACT,
      cell: 4,
      notice: 'A comment begins at the start or the end of a row.',
    });
  });

  it('skips no row after a tenth key that was taken back', () => {
    assert.equal(type(COMPACT, 0, ...'1234567891', 'Backspace', 'Enter').cell, 9);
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
    assert.deepEqual(type(played, 2, 'Backspace'), { text: GAME, cell: 2, notice: undefined });
    assert.deepEqual(type(GAME, 2, 3, 'Backspace'), { text: GAME, cell: 2, notice: undefined });
    assert.equal(type(played, 4, 'Delete').text, played);
  });

  it('takes back the cells just typed with Backspace, whatever the next cell holds', () => {
    const { text, cell } = type(game(GIVENS, SOLVED), 1, 9, 9, 'Backspace', 'Backspace');
    assert.deepEqual([text, cell], [game(GIVENS, SOLVED.toSpliced(1, 2, 0, 0)), 1]);
  });

  it('takes rows as they are written, with bars and Enter, and no 82nd digit', () => {
    const keys = [...gridText(SOLVED, 'ruled').replace(/^-.*\n| /gm, ''), '\n', '7'];
    assert.deepEqual(
      type(gridText(EMPTY, 'ruled'), 0, ...keys.map((key) => key.replace('\n', 'Enter'))),
      {
        text: gridText(SOLVED, 'ruled'),
        cell: 80,
        notice: 'That key enters nothing, as the last cell has been typed.',
      },
    );
  });

  it("goes to the next row's first open cell with Enter, and never splits a row", () => {
    assert.equal(type(GAME, 19, 'Enter').cell, 28);
    assert.deepEqual(type(GAME, 75, 'Enter'), { text: GAME, cell: 75, notice: undefined });
  });

  it('moves from cell to cell with the arrows, and leaves the grid as usual', () => {
    const ruled = gridText(EMPTY, 'ruled');
    assert.equal(type(ruled, 20, 'Down', 'Right').cell, 30);
    assert.equal(type(ruled, 30, 'Up', 'Left').cell, 20);
    assert.equal(type(ruled, 4, 'Up').notice, 'Up as usual');
    assert.equal(type(gridText(EMPTY, 'line'), 4, 'Down').notice, 'Down as usual');
  });

  it('has a binding for every named key, and takes every key that is bound', () => {
    const bound = contributes.keybindings.map(({ args }) => args);
    assert.ok(bound.every(isKey));
    assert.ok(NAMED_KEYS.every((key) => bound.includes(key)));
  });

  it('goes round the empty cells with Tab and Shift+Tab', () => {
    const text = gridText(SOLVED.with(5, 0).with(70, 0), 'ruled');
    assert.deepEqual([type(text, 5, 'Tab').cell, type(text, 70, 'Tab').cell], [70, 5]);
    assert.deepEqual([type(text, 9, 'Shift+Tab').cell, type(text, 5, 'Shift+Tab').cell], [5, 70]);
    assert.equal(type(gridText(SOLVED, 'ruled'), 5, 'Tab').notice, 'No cell is empty.');
  });

  it('goes on in a grid with a duplicate, a bad cell or a short row', () => {
    const broken = COMPACT.replace('1..4..7..\n..6', '11.4o.7..\n.6');
    assert.equal(type(broken, 2, 3).text, broken.replace('11.', '113'));
    assert.equal(type(broken, 4, 'Backspace').text, broken.replace('o', '.'));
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
      caretAt(firstPuzzle(text), { line, character })?.cell;
    assert.deepEqual([at(1, 0), at(1, 1), at(1, 6), at(1, 21), at(5, 3)], [0, 0, 3, 8, 27]);
    for (const outside of [at(0, 2), at(1, 25), at(2, 3), at(13, 0)])
      assert.equal(outside, undefined);
  });

  it("leaves another program's format to ordinary typing", () => {
    const json = gridText(GIVENS, 'csv').replace(/.+/g, '[$&],');
    assert.equal(caretAt(firstPuzzle(json), { line: 0, character: 1 }), undefined);
  });
});

describe('cell typing in other sizes and variants', () => {
  const empty = (wish: Wish) => emptyGrid(wish).text;
  const start = (text: string, count: number) => firstPuzzle(text).position.grid.slice(0, count);
  /** A 16x16 in these symbols, with its last row filled so that the alphabet shows. */
  const sixteen = (symbols: string) => `${`${'. '.repeat(16).trimEnd()}\n`.repeat(15)}${symbols}\n`;
  const NUMBERS = sixteen('1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16');

  it('fills an empty grid of any size from its largest digit down', () => {
    for (const size of [4, 6, 12, 16, 25]) {
      const keys = STANDARD_SYMBOLS.slice(1, size + 1).toReversed();
      const { text, cell } = type(empty({ size }), 0, ...keys.map((key) => key.toLowerCase()));
      assert.deepEqual([start(text, size), cell], [keys.map((_, at) => size - at), size]);
    }
  });

  it('takes a letter as the first digit of an empty grid', () => {
    assert.deepEqual(start(type(empty({ size: 16 }), 0, 'a', 'b', 1).text, 3), [10, 11, 1]);
  });

  it('refuses a key that is no digit of the grid', () => {
    const text = empty({ size: 6 });
    assert.deepEqual(type(text, 0, 7), {
      text,
      cell: 0,
      notice: "That key enters nothing. This grid's digits are 1 to 6.",
    });
  });

  it('joins two keys into one number, which a space ends, and takes letters for them too', () => {
    const { text, cell } = type(NUMBERS, 0, ...'12 1 2 1019g.1', 'Backspace');
    assert.deepEqual([start(text, 9), cell], [[12, 1, 2, 10, 1, 9, 16, 0, 0], 8]);
  });

  it("takes 0 as a digit in hexadecimal, and letters in the grid's own case", () => {
    const hex = type(sixteen([...'0123456789ABCDEF'].join(' ')), 0, 0, '.', 'f').text;
    assert.match(hex, /^0 \. F /);
    assert.match(type(sixteen([...'abcdefghijklmnop'].join(' ')), 0, 'P', 'a').text, /^p a \./);
  });

  it('keeps the rules of every variant', () => {
    for (const { rules } of GRID_VARIANTS) {
      const before = empty({ rules });
      const after = firstPuzzle(type(before, 0, 1, 2).text);
      assert.ok(!isClassic(after.position.rules), rules.join());
      assert.deepEqual(after.position.rules, firstPuzzle(before).position.rules);
      assert.deepEqual(after.position.givens.slice(0, 3), [1, 2, 0]);
    }
  });
});
