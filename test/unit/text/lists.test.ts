import assert from 'node:assert/strict';
import { digitsIn } from '../../../src/model/bits';
import { toLine } from '../../../src/model/digits';
import { readText } from '../../../src/text/reader';
import { matrixOf, OTHER, PUZZLE, rowsOf, SOLUTION } from '../../support/samples';
import { messageOf, reads, text } from './support';

const ZEROS = PUZZLE.replaceAll('.', '0');
const gridsOf = (source: string) =>
  readText(source).map(({ position }) => [toLine(position.givens), toLine(position.grid)]);

describe('the reader, in a list', () => {
  for (const length of [1, 2, 5, 9, 12, 16, 36, 64]) {
    it(`reports a line that is cut to ${length} cells`, () => {
      for (const line of [PUZZLE, ZEROS, SOLUTION, '....1..2.3'.padEnd(81, '.')]) {
        const cut = line.slice(0, length);
        reads(text(PUZZLE, cut, OTHER), PUZZLE, '2 row-length', OTHER);
        reads(text(`a1 ${PUZZLE}`, `a2 ${cut}`, `a3 ${OTHER}`), PUZZLE, '2 row-length', OTHER);
        reads(text(`1,${PUZZLE},x`, `2,${cut}`, `3,${OTHER},y`), PUZZLE, '2 row-length', OTHER);
        const objects = [PUZZLE, cut, OTHER].map((grid) => JSON.stringify({ id: '7', grid }));
        reads(text(objects), PUZZLE, '2 row-length', OTHER);
      }
    });
  }
  it('reports one damaged line among 4x4s, and reads all the others', () => {
    const small = ['1..4..1..3..4..3', '.3....2..4....1.', '23.4........4.32'];
    const list = [...small, ...small, ...small, ...small];
    const damages = {
      '..4..1..3..4..3': 'row-length',
      '1..4..1..3..4..31': 'row-length',
      '1..4..1..': 'row-length',
      'q..4..1..3..4..3': 'bad-cell',
    };
    for (const [line, code] of Object.entries(damages)) {
      for (const at of [0, 1, list.length - 1])
        reads(text(list.with(at, line)), ...list.with(at, `${at + 1} ${code}`));
    }
  });

  it('reports a cut line at either end, unless it is a count or a timing', () => {
    reads(
      text(ZEROS.slice(0, 12), OTHER, PUZZLE.slice(0, 7)),
      '1 row-length',
      OTHER,
      '3 row-length',
    );
    reads(text('2', PUZZLE, OTHER, '0.0123456'), PUZZLE, OTHER);
    reads(text(PUZZLE, '0.01', OTHER, '0.02', PUZZLE, '0.03'), PUZZLE, OTHER, PUZZLE);
    reads(text('1', PUZZLE, '2', OTHER, '3', PUZZLE), PUZZLE, OTHER, PUZZLE);
  });
  it('reports a line of the right length, whatever it holds', () => {
    for (const line of ['q'.repeat(81), `#${PUZZLE.slice(1)}`, PUZZLE.replace('9', '#')])
      assert.equal(readText(text(PUZZLE, line, OTHER))[1].problems[0].code, 'bad-cell');
    reads(text(PUZZLE, `#${PUZZLE}`, `# ${PUZZLE}`, OTHER), PUZZLE, OTHER);
  });
  it('says that a spreadsheet made a number of a grid', () => {
    for (const line of ['5.3007E+80', '7;4,3E+78;easy', `${PUZZLE},8.64372E+80`])
      assert.match(messageOf(line), /spreadsheet/);
  });
  it('reports a cut solution, and a table cell without a puzzle', () => {
    const pair = `${PUZZLE},${SOLUTION}`;
    reads(text(pair, pair.slice(0, 85), pair), PUZZLE, '2 row-length', PUZZLE);
    reads(
      text(`1,${PUZZLE}`, '2,#N/A', '3,', `4,${OTHER}`),
      PUZZLE,
      '2 row-length',
      '3 row-length',
      OTHER,
    );
  });
  it('takes no solution for a puzzle where the puzzle is lost', () => {
    for (const lost of ['', 'NaN', '#N/A', '5300']) {
      const [broken, whole] = [lost, PUZZLE].map((field) => `1,${field},${SOLUTION}`);
      reads(
        text('id,puzzle,solution', broken, whole, broken),
        '2 row-length',
        PUZZLE,
        '4 row-length',
      );
    }
    assert.match(messageOf(`${'５'.repeat(81)},${SOLUTION}`), /"５" is not a digit/);
  });
  it('starts no comment in a string or an id', () => {
    reads(text(`Book #2,${PUZZLE}`, `"95% done",${OTHER}`), PUZZLE, OTHER);
    const [{ title }] = readText(JSON.stringify({ name: 'Daily #2', puzzle: PUZZLE }));
    assert.equal(title, 'Daily #2');
  });
  it('keeps the fields of a table apart, with their names', () => {
    const [{ fields, title }] = readText(
      text('id,solution,puzzle,by', `7,${SOLUTION},${PUZZLE},"Doe, J."`),
    );
    assert.deepEqual(
      fields?.map(({ name, value }) => [name, value]),
      [
        ['id', '7'],
        ['by', 'Doe, J.'],
      ],
    );
    assert.equal(title, '7 Doe, J.');
    assert.deepEqual(gridsOf(text('solution,puzzle', `${SOLUTION},${PUZZLE}`)), [
      [PUZZLE, SOLUTION],
    ]);
  });
  it('reads a column for each cell, beside an index', () => {
    const names = [...PUZZLE].map((_, cell) => cell);
    reads(text(`,${names}`, `0,${[...ZEROS]}`, `1,${[...ZEROS.slice(1)]}`), PUZZLE, '3 row-length');
  });
  it("reads HoDoKu's library line", () => {
    const [{ position }] = readText(`:0000:x:47+8${PUZZLE.slice(3)}:215::`);
    assert.deepEqual([toLine(position.givens), position.grid[2]], [PUZZLE, 8]);
    assert.deepEqual(digitsIn(position.marks[4]), [5, 6]);
  });
});

describe('the reader, in JSON and source code', () => {
  it("takes an object's solution for that of its puzzle, in either order", () => {
    for (const indent of [0, 2]) {
      for (const as of [String, matrixOf, rowsOf]) {
        const [puzzle, solution] = [as(PUZZLE), as(SOLUTION)];
        const objects = [
          { id: 1, puzzle, solution },
          { puzzle: as(OTHER) },
          { solution, by: 'me', puzzle },
        ];
        assert.deepEqual(gridsOf(JSON.stringify(objects, null, indent)), [
          [PUZZLE, SOLUTION],
          [OTHER, OTHER],
          [PUZZLE, SOLUTION],
        ]);
      }
    }
  });
  it('joins the rows of string literals', () => {
    reads(
      `String grid = ${rowsOf(PUZZLE)
        .map((row) => `"${row}"`)
        .join(' +\n  ')};`,
      PUZZLE,
    );
    reads(`grid = ${JSON.stringify(rowsOf(PUZZLE).join('\n'))}`, PUZZLE);
  });
  it("starts a row at its list's bracket", () => {
    const [{ line, givensText }] = readText(JSON.stringify(matrixOf(PUZZLE), null, 2));
    assert.deepEqual([line, givensText.rows[0].start], [1, 2]);
  });

  it('takes no grid from unrelated lists', () =>
    reads(text('primes = [2, 3, 5, 7, 2, 3, 5, 7, 1]', 'widths = [4, 4, 1, 0, 2, 8, 8, 3, 1]')));
  it('reads an export of thousands of games on one line', () => {
    const game = `<game note="${'n'.repeat(500)}" data="${ZEROS}"/>`;
    assert.equal(readText(`<opensudoku>${game.repeat(2000)}</opensudoku>`).length, 2000);
  });
});

describe("the reader, in a program's output", () => {
  const spaced = (line: string) => rowsOf(line).map((row) => [...row].join(' '));
  const [rows, solved] = [spaced(PUZZLE), spaced(SOLUTION)];
  it('finds rows after a prompt or a prefix, and before a remark', () => {
    reads(text(rows.with(0, `Enter a puzzle: ${rows[0]}`).with(8, `${rows[8]} (3 ms)`)), PUZZLE);
    for (const prefix of ['> ', '[INFO] ', '12:00:01 ', 'web-1 | DEBUG solver: '])
      reads(text(rows.map((row) => prefix + row)), PUZZLE);
  });
  it('takes no timing, count or date for a row', () => {
    for (const after of ['0.0123456', '1234', '2024-05-06', 'Solved in 123456789 steps'])
      for (const grid of [solved, rowsOf(SOLUTION)])
        reads(text(grid, after, grid, after), SOLUTION, SOLUTION);
  });
  it('passes over colour codes, and keeps each cell on its character', () => {
    const lines = rows.map((row) => row.replace(/\d/g, '\u001b[1;32m$&\u001b[0m'));
    const [{ givensText }] = readText(text(lines));
    const shown = [...PUZZLE].map((_, cell) => givensText.spanOf(cell)!);
    assert.equal(
      shown.map(({ line, start, end }) => lines[line].slice(start, end)).join(''),
      PUZZLE,
    );
  });
  it('reads grids side by side, and three lines of 27', () => {
    const gutter = (row: number) => (row === 4 ? '  =>  ' : '      ');
    reads(text(rows.map((row, at) => row + gutter(at) + solved[at])), PUZZLE, SOLUTION);
    reads(
      text(rows.map((row, at) => [row, solved[at], row].join('   '))),
      PUZZLE,
      SOLUTION,
      PUZZLE,
    );
    reads(text(rows.map((row, at) => `${row}  ->  ${solved[at]}`)), PUZZLE, SOLUTION);
    const fields = rows.map((row, at) =>
      `${row}  ${solved[at]}`.replaceAll(' ', ',').replaceAll('.', ''),
    );
    reads(text(fields), PUZZLE, SOLUTION);
    reads(text(PUZZLE.match(/.{27}/g)!), PUZZLE);
  });
  it('reports a grid that a crash cut short', () => {
    reads(text(solved, '', solved.slice(0, 3), 'Killed'), SOLUTION, '13 row-count');
    reads(text(solved, '', solved[0].slice(0, 9)), SOLUTION, '11 row-count');
    reads(
      text(SOLUTION, `${SOLUTION.slice(0, 40)}Traceback (most recent call last):`),
      SOLUTION,
      '2 row-length',
    );
  });
  it("takes a forum's marks on candidates for no digit", () => {
    const marks = ['*25', 'a25', '25#', '2-5'];
    const words = rowsOf(PUZZLE).map((row) =>
      [...row].map((char, at) => (char === '.' ? marks[at % 4] : char)),
    );
    reads(text(words.map((row) => `| ${row.join('  ')} |`)), PUZZLE);
  });
});
