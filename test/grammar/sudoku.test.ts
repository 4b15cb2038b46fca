import assert from 'node:assert/strict';
import { listDigits } from '../../src/language/features/highlights';
import { PUZZLE } from '../support/samples';
import { expectTokens, lettersOf } from './tokens';

// Under each line: d is a digit, b a blank, r a rule, c a comment and s a section header.
// Among rules, w is a word, n a number, p a cell's place and m a symbol of a map.
describe('the grammar', () => {
  it('tells digits, blanks and rules apart in a row', () =>
    expectTokens(`
      4 7 . | 9 0 _ ! * x X
      d d b r d b b r b b b
      │?·-│47.│..5│
      rbbbrddbrbbdr
      [4, null, 7, 0],
       d  bbbb  d  b
    `));

  it('reads a line of strokes as a rule', () =>
    expectTokens(`
      ------+-------+------
      rrrrrrrrrrrrrrrrrrrrr
      *-----------*
      rrrrrrrrrrrrr
      .-------.-------.
      rrrrrrrrrrrrrrrrr
      ├───┼───┼───┤
      rrrrrrrrrrrrr
      ===========
      rrrrrrrrrrr
      - - - + - - - + - - -
      rrrrrrrrrrrrrrrrrrrrr
    `));

  it('reads nine of one blank as an empty row', () =>
    expectTokens(`
      ---------
      bbbbbbbbb
      * * * * * * * * *
      b b b b b b b b b
      ___|___|___
      bbbrbbbrbbb
      │ . . . │ . . . │ . . . │
      r b b b r b b b r b b b r
    `));

  it('leaves to the extension exactly the digits that it does not colour in a list', async () => {
    const zeros = PUZZLE.replaceAll('.', '0');
    const lines = [PUZZLE, zeros, PUZZLE, '# 1', PUZZLE, `${PUZZLE} `, zeros, zeros, '', PUZZLE];
    const letters = (await lettersOf(lines)).map((line) => [...line]);
    const source = { count: lines.length, at: (line: number) => lines[line] };
    const left = listDigits(source, { first: 0, last: lines.length - 1 });
    assert.deepEqual([...new Set(left.map(({ line }) => line))], [1, 2, 7]);
    for (const { line, start, end } of left) {
      assert.equal(letters[line].slice(start, end).join(''), 'b'.repeat(end - start));
      letters[line].fill('d', start, end);
    }
    const wanted = PUZZLE.replace(/[1-9]/g, 'd').replaceAll('.', 'b');
    assert.deepEqual(
      letters.map((line) => line.join('').trim()),
      lines.map((line) => (line.length > 80 ? wanted : 'c'.repeat(line.length))),
    );
  });

  it('sees no cells in a comment', () =>
    expectTokens(`
      # 1 easy
      cccccccc
      // 123456789
      cccccccccccc
      ; 17 clues; rated 2.5
      ccccccccccccccccccccc
      % 2024
      cccccc
      ;;; 3
      ccccc
      ;;;;;;;;;;;;;;;;;;;;
      cccccccccccccccccccc
    `));

  it('ends a row at its comment', () =>
    expectTokens(`
      47.9..... # row 1
      ddbdbbbbb ccccccc
      47.9..... ; row 1
      ddbdbbbbb ccccccc
      47.9..... // 1
      ddbdbbbbb cccc
    `));

  it('reads a line that splits on semicolons into nine cells as a row', () =>
    expectTokens(`
      ;;7;6;;;8;;9
        d d   d  d
      ; ;7;o; ; ;8;0;9 # typo
         d       d b d cccccc
      4 ; 7 ; ; 9 ; ; ; ; ; 1
      d   d     d           d
    `));

  it('reads a section header, but not an array, as a section', () =>
    expectTokens(`
      [Puzzle]
      ssssssss
      [State] # move 12
      sssssss ccccccccc
      [x, 1, x]
       b  d  b
    `));

  it('sees no cells in a title, a label or a date', () =>
    expectTokens(`
      Grid 01

      Extra 7 # hard
              cccccc
      2024-05-17

      id;puzzle;solution

      Row 1: 47.9.....
             ddbdbbbbb
    `));

  it('keeps a row with a typo a row', () =>
    expectTokens(`
      47.9o..xx
      ddbd bbbb
    `));

  it('sees no cells in the id and the rating around a one-line puzzle', async () => {
    const line = `00a1f3 ${'47.9....0'.repeat(9)} 7.2`;
    assert.deepEqual(await lettersOf([line]), [`       ${'ddbdbbbbb'.repeat(9)}`]);
  });

  it('sees no cells in the words around 81 separated cells', async () => {
    const line = `easy: ${'4,0,7,'.repeat(27)} rated 7`;
    assert.deepEqual(await lettersOf([line]), [`      ${'d b d '.repeat(27).trimEnd()}`]);
  });

  it('reads letters and larger numbers as digits in the rows of a large grid', () =>
    expectTokens(`
      1 . A . | G 0 . C | . . D 9 # top
      d b d b r d b b d r b b d d ccccc
      10  0 12 -1 20 07 . 3 4 5
      dd  b dd bb dd dd b d d d
      0.A..F12.0..B..C
      dbdbbdddbdbbdbbd
      ab..|p...|..cd|e..f
      ddbbrdbbbrbbddrdbbd
      PONMLKJIHGFEDCBA
      dddddddddddddddd
      INTRODUCTION

      DAILY 2024 EDITION 12

    `));

  it('colours rules and maps only in their sections', () =>
    expectTokens(`
      [Rules] # all
      sssssss ccccc
      x, anti-king
      w  wwwwwwwww
      cage 15 r1c3 R1C4 # top
      wwww nn pppp pppp ccccc
      w
      w
      x r1c1 r1c2
      w pppp pppp
      x-sum 20 r3 left, sandwich 0 c5
      wwwww nn pp pppp  wwwwwwww n pp
      little-killer 9 r1c3 down-left
      wwwwwwwwwwwww n pppp ppppppppp
      boxes 3x2
      wwwww nnn
      47.9.....
      ddbdbbbbb
      [Cages]
      sssssss
      AAb.1
      mmmbm
      A=3 b=12
      m n m nn
      [Puzzle]
      ssssssss
      diagonal

      47.9.....
      ddbdbbbbb
    `));

  // These are at the editor's limit. A rule that backtracked would run into the test's timeout.
  it('finishes on the longest lines', async () => {
    const units = [
      ' ',
      ';',
      '; ',
      ' ;',
      '-',
      '1',
      '1 ',
      'x',
      '[',
      'a ',
      '"',
      '_|',
      'A.1',
      'ab1 ',
      `${'.'.repeat(71)}a`,
    ];
    const lines = units.map((unit) => `${unit.repeat(20_000 / unit.length)}! # end`);
    for (const letters of await lettersOf(lines)) assert.match(letters, /c{5}$/);
  });
});
