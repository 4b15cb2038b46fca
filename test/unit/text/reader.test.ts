import assert from 'node:assert/strict';
import { digitsIn } from '../../../src/model/bits';
import { toLine } from '../../../src/model/digits';
import { readText } from '../../../src/text/reader';
import {
  compact,
  game,
  matrixOf,
  OTHER,
  PUZZLE,
  rowsOf,
  SOLUTION,
  withCells,
} from '../../support/samples';
import { write } from '../../support/written-grids';
import { messageOf, reads, text } from './support';

const ROWS = rowsOf(PUZZLE);
const ruled = (line: string) => write(line, 'ruled', '.');
const banded = (line: string) => write(line, 'bands', '.');

describe('the reader', () => {
  describe('around a grid', () => {
    for (const heading of [
      'Grid 01',
      '9',
      '9 9 3 3',
      '2024-05-06',
      '6.5.2024',
      '20240506',
      'No. 1234567',
      '1/50',
      'a b c d e f g h i',
      'c1,c2,c3,c4,c5,c6,c7,c8,c9',
      '0,1,2,3,4,5,6,7,8',
      '--- Puzzle 1 ---',
    ]) {
      it(`takes no cell from the heading ${heading}`, () => {
        reads(text(heading, ROWS, heading, rowsOf(OTHER)), PUZZLE, OTHER);
        reads(text(heading, '', banded(PUZZLE), '', heading, '', banded(OTHER)), PUZZLE, OTHER);
      });
    }
    it('skips a rating below', () => reads(text(ROWS, '7.2'), PUZZLE));
    it('skips comments between and after rows', () =>
      reads(
        text(ROWS.with(2, `${ROWS[2]} # 5`).with(3, `${ROWS[3]} ; 5`).toSpliced(5, 0, '// 12')),
        PUZZLE,
      ));
    it('reads 1 to 9 as a header above nine rows, and as a row among nine', () => {
      reads(text('1 2 3 4 5 6 7 8 9', ROWS), PUZZLE);
      reads(text('123456789', ROWS.slice(1)), `123456789${PUZZLE.slice(9)}`);
    });
    it('drops row labels only if every row has one', () => {
      const labelled = ROWS.map((row, index) => `${index + 1} ${row}`);
      reads(text(labelled), PUZZLE);
      reads(text(ROWS.map((row, index) => `Row ${index + 1}: ${row}`)), PUZZLE);
      reads(text(labelled.map((row, index) => `${row} ${index + 1}`)), PUZZLE);
      reads(text(ROWS.with(3, labelled[3])), '4 row-length');
    });
    it('drops empty margins only where their side is clear', () => {
      const rows = write(PUZZLE, 'commas', '');
      reads(
        text(
          ',,,,,,,,,',
          rows.map((row) => `,${row}`),
          ',,,,,,,,,',
        ),
        PUZZLE,
      );
      reads(text(rows.map((row) => `${row},`)), PUZZLE);
      const noFirstColumn = rows.map((row) => `${row.replace(/^\d/, '')},`);
      assert.match(messageOf(text(noFirstColumn)), /has 10 cells/);
    });
    it('reads boxes set apart by stars, plus signs or double bars', () => {
      for (const bar of '*+') reads(text(ruled(PUZZLE)).replaceAll('|', bar), PUZZLE);
      const boxes = (row: string) =>
        row
          .replaceAll('.', ' ')
          .match(/.../g)!
          .map((box) => [...box].join(' | '));
      reads(text(ROWS.map((row) => `|| ${boxes(row).join(' || ')} ||`)), PUZZLE);
    });
    it('reads one cell a line, and a matrix with semicolons', () => {
      reads(text([...PUZZLE]), PUZZLE);
      reads(`A = [${write(PUZZLE, 'spaced', '0').join(';\n')}];`, PUZZLE);
    });
    it('reads a Markdown table', () => {
      const rows = ROWS.map((row) => `| ${[...row.replaceAll('.', ' ')].join(' | ')} |`);
      reads(text(rows[0], '|---'.repeat(9) + '|', rows.slice(1)), PUZZLE);
      reads(text('|   '.repeat(9) + '|', '|:-:'.repeat(9) + '|', rows), PUZZLE);
    });
  });

  describe('blanks', () => {
    const emptyRow = PUZZLE.slice(0, 18) + '.'.repeat(9) + PUZZLE.slice(27);
    const spaces = (line: string) => rowsOf(line).map((row) => row.replaceAll('.', ' ').trimEnd());
    it('takes nine hyphens as a row only where hyphens are blanks', () => {
      reads(compact(emptyRow.replaceAll('.', '-')).repeat(2), emptyRow, emptyRow);
      reads(text(ROWS.toSpliced(3, 0, '---------').toSpliced(7, 0, '*********')), PUZZLE);
    });
    it('takes nine hyphens between whole bands as a rule, even where hyphens are blanks', () => {
      reads(
        text(
          write(PUZZLE, 'compact', '-').toSpliced(3, 0, '---------').toSpliced(7, 0, '---------'),
        ),
        PUZZLE,
      );
    });
    it('takes an empty line as a row where spaces are blanks', () => {
      reads(text(spaces(emptyRow), '', spaces(PUZZLE)), emptyRow, PUZZLE);
      const emptyFirst = '.'.repeat(9) + PUZZLE.slice(9);
      reads(text(spaces(emptyFirst)), emptyFirst);
    });
    it('does not guess which end lacks a row, and says how to tell it', () => {
      const source = text('', spaces(PUZZLE).slice(1), '');
      reads(source, '9 row-count');
      assert.match(messageOf(source), /8 rows.* pad that row with spaces/);
    });
    it('reads spaces as blanks in a spaced grid', () =>
      reads(text(write(PUZZLE, 'spaced', ' ')), PUZZLE));
    it('does not pad a short row where no space stands for a cell', () => {
      reads(text(rowsOf(SOLUTION).with(4, '31927685')), '5 row-length');
      reads(text(ROWS.map((row) => `${row} `).with(0, '7.9..... ')), '1 row-length');
    });
    it('reports a row that overruns a grid of spaces', () =>
      reads(text(spaces(PUZZLE).with(4, '  1927   4')), '5 row-length'));
    it('reads whole numbers with a point, and NaN as a blank', () => {
      const numbers = (write: (digit: number) => string, separator: string) =>
        matrixOf(PUZZLE).map((row) => row.map(write).join(separator));
      reads(text(numbers((digit) => (digit ? `${digit}.0` : ''), ',')), PUZZLE);
      reads(text(numbers((digit) => digit.toExponential(18).replace('+', '+0'), ' ')), PUZZLE);
      reads(`[[${numbers((digit) => `${digit}.`, ' ').join(']\n [')}]]`, PUZZLE);
      reads(`[[${numbers((digit) => (digit ? `${digit}.0` : 'NaN'), ', ').join('], [')}]]`, PUZZLE);
      reads(`${[...PUZZLE].join(' ')} 5.0`, PUZZLE);
      reads(`${[...PUZZLE.slice(1)].join(' ')} 5.0`, '1 row-length');
    });
    for (const blank of ['-1', 'o', '#', '•', 'NA']) {
      it(`takes ${blank} for the blank where it fills every gap, and nowhere else`, () => {
        for (const style of ['spaced', 'commas', 'lineOfFields'])
          reads(text(write(PUZZLE, style, blank)), PUZZLE);
        const mixed = write(PUZZLE, 'commas', blank).with(0, '4,7,0,9,0,0,0,0,0');
        assert.equal(readText(text(mixed))[0].problems[0].code, 'bad-cell');
      });
    }
  });

  describe('one line', () => {
    for (const line of [
      `0123456789ab ${PUZZLE}  5.0`,
      `17;easy;${PUZZLE}`,
      `${PUZZLE}\t1.2\tHidden Single`,
      `${PUZZLE}#12`,
      `{"id": 7, "puzzle": "${PUZZLE}"}`,
      `puzzle=${PUZZLE}`,
      `${'1234567890a'.repeat(3)} ${PUZZLE}`,
      `12 ${[...PUZZLE].join(' ')} 7.25`,
      ROWS.join('/'),
      ROWS.join('-'),
      PUZZLE.replaceAll('.', ' '),
    ]) {
      it(`reads ${line.replace(PUZZLE, 'PUZZLE').slice(0, 50)}`, () => reads(line, PUZZLE));
    }
    it('reads a second run as the state', () => {
      const [{ form, position }] = readText(`${PUZZLE},${SOLUTION}`);
      assert.deepEqual(
        [form, toLine(position.givens), toLine(position.grid)],
        ['pair', PUZZLE, SOLUTION],
      );
      reads(`${PUZZLE},${SOLUTION.slice(30)}`, '1 row-length');
    });
    it('reads a JSON list as so many puzzles', () => {
      reads(JSON.stringify([PUZZLE, OTHER]), PUZZLE, OTHER);
      reads(JSON.stringify([PUZZLE, OTHER], null, 2), PUZZLE, OTHER);
      for (const indent of [0, 2])
        reads(
          JSON.stringify(
            [
              { id: 1, grid: matrixOf(PUZZLE) },
              { id: 2, grid: matrixOf(OTHER) },
            ],
            null,
            indent,
          ),
          PUZZLE,
          OTHER,
        );
      for (const indent of [0, 2])
        reads(JSON.stringify([ROWS, matrixOf(OTHER).flat()], null, indent), PUZZLE, OTHER);
    });
    for (const length of [82, 80, 40, 27, 20]) {
      it(`counts a line of ${length} cells, and reads its neighbours`, () => {
        const line = `${PUZZLE}5`.slice(0, length);
        reads(text(PUZZLE, line, OTHER), PUZZLE, '2 row-length', OTHER);
        assert.equal(
          messageOf(line),
          `This line has ${length} cells; a puzzle on one line has 81.`,
        );
      });
    }
    it('refuses a line over 1 MB alone', () =>
      reads(text('1'.repeat(2 ** 20 + 1), PUZZLE), '1 too-large', PUZZLE));
  });

  describe('broken grids', () => {
    it('names a typo as one bad cell', () => {
      reads(text(ROWS.with(3, 'o8.3.9l2.')), '4 bad-cell, 4 bad-cell');
      assert.equal(messageOf(text(ROWS.with(3, '😀8.3.912.'))), '"😀" is not a digit or a blank.');
      assert.equal(
        messageOf(text(ROWS.with(3, '\u001b8.3.912.'))),
        'U+001B is not a digit or a blank.',
      );
    });
    it('names a field of text as one bad cell', () => {
      assert.equal(
        messageOf(text(write(PUZZLE, 'commas', '').with(0, 'about 4,7,,9,,,,,'))),
        '"about 4" is not a digit or a blank.',
      );
      reads(JSON.stringify(matrixOf(PUZZLE)).replace('4', 'Infinity'), '1 bad-cell');
    });
    it('counts a row', () =>
      assert.equal(
        messageOf(text(ROWS.with(3, `${ROWS[3]}.`))),
        'Row 4 has 10 cells; a row has 9.',
      ));
    it('reads 19 as two cells', () =>
      reads(text(write(PUZZLE, 'spaced', '.').with(4, '. 19 2 7 . . . 4')), PUZZLE));
    it('keeps a short or long grid from shifting its neighbours', () => {
      reads(
        text(ROWS.slice(0, 3), '', ROWS, '', ROWS, ROWS[0], '', ROWS),
        '3 row-count',
        PUZZLE,
        '24 row-count',
        PUZZLE,
      );
      reads(text(ruled(PUZZLE).slice(0, 7), '', ruled(OTHER)), '7 row-count', OTHER);
      reads(text(banded(PUZZLE).toSpliced(5, 1), '', banded(OTHER)), '10 row-count', OTHER);
      reads(text(ROWS.slice(1), '=====', rowsOf(OTHER)), '8 row-count', OTHER);
    });
    it('finds the grid that lacks a row among grids that touch', () => {
      reads(text(ROWS, rowsOf(OTHER)), PUZZLE, OTHER);
      reads(text(ROWS, ROWS.slice(1), ROWS), PUZZLE, '17 row-count', PUZZLE);
    });
    it('shifts no grid of a long run after a missing row', () => {
      const rows = Array.from({ length: 200 }, (_, at) => (at % 2 ? ROWS : rowsOf(OTHER))).flat();
      const expected = Array.from({ length: 200 }, (_, at) => (at % 2 ? PUZZLE : OTHER));
      reads(text(rows.toSpliced(9 * 50 + 4, 1)), ...expected.with(50, '458 row-count'));
    });
    it('reads a run of rows longer than a block', () => {
      assert.deepEqual(
        new Set(
          readText(compact(PUZZLE).repeat(1500)).map(({ position }) => toLine(position.givens)),
        ),
        new Set([PUZZLE]),
      );
    });
    it('says that coordinates are no grid', () =>
      assert.match(messageOf('1 1 4\n1 2 7\n1 4 9\n2 5 1\n2 8 8\n'), /triples/));
    it('finds nothing in prose', () => reads('Dear Sir,\nI solved 12 puzzles on 3 May.\n42\n'));
  });

  describe('games', () => {
    const played = withCells(PUZZLE, { r1c3: '8' });
    const marks = [',,,,25,,,,', ...Array(8).fill(',,,,,,,,')];
    const positionOf = (source: string) => {
      const [{ position, form, problems }] = readText(source);
      return [
        form,
        problems.length,
        toLine(position.givens),
        toLine(position.grid),
        digitsIn(position.marks[4]).join(''),
      ];
    };
    it('reads sections, and skips colours', () => {
      const source = text(
        '[Notes]',
        'hard',
        game(PUZZLE, played) + '[PencilMarks]',
        marks,
        '[Colours]',
        rowsOf(OTHER),
      );
      assert.deepEqual(positionOf(source), ['game', 0, PUZZLE, played, '25']);
      reads(text(source, '', OTHER), PUZZLE, OTHER);
    });
    it('reads one game after another', () => reads(game(PUZZLE) + game(OTHER), PUZZLE, OTHER));
    it('takes a header outside a game as a title', () =>
      reads(text('[Easy]', ROWS, '[Hard]', OTHER), PUZZLE, OTHER));
    it('reports an empty section and broken marks', () => {
      reads(text('[Puzzle]', ROWS, '[State]'), '11 row-count');
      reads(
        text('[Puzzle]', ROWS, '[PencilMarks]', marks.with(1, ',,a,,,,,,').with(2, ',,,,,,,')),
        '13 bad-cell, 14 row-length',
      );
    });
    it('reads candidates, with u for an entry', () => {
      const rows = rowsOf(played).map((row) =>
        [...row].map((char) => (char === '.' ? '25' : char)).join(' '),
      );
      assert.deepEqual(positionOf(text(rows).replace('8', 'u8')), [
        'foreign',
        0,
        PUZZLE,
        played,
        '25',
      ]);
    });
    it("plays Simple Sudoku's moves", () => {
      assert.deepEqual(positionOf(text(ruled(PUZZLE), '', 'I028', 'E04006')), [
        'foreign',
        0,
        PUZZLE,
        played,
        '25',
      ]);
      reads(text(ROWS, 'I998'), '10 bad-cell');
    });
    it('reads both forms of OpenSudoku', () => {
      const cells = [...played]
        .map(
          (char, cell) =>
            `${Number(char) || 0}|${cell === 4 ? '2,5,' : '-'}|${Number(PUZZLE[cell] === '.')}|`,
        )
        .join('');
      for (const lineBreak of ['&#10;', '\n']) {
        assert.deepEqual(positionOf(`<game state="1" data="version: 1${lineBreak}${cells}" />`), [
          'foreign',
          0,
          PUZZLE,
          played,
          '25',
        ]);
      }
      reads(
        `<opensudoku><game data='${PUZZLE}'/><game data="${OTHER}"/></opensudoku>`,
        PUZZLE,
        OTHER,
      );
    });
  });

  it('finds titles above, beside and below', () => {
    const titles = (source: string) => readText(source).map(({ title }) => title);
    assert.deepEqual(titles(text('Grid 01', ROWS, '', '# Second', '# by me', ROWS, '', ROWS)), [
      'Grid 01',
      'Second',
      undefined,
    ]);
    assert.deepEqual(titles(text(PUZZLE, '// Easy', '', `${OTHER} 7.2`)), ['Easy', '7.2']);
    assert.deepEqual(titles(text('#AAnon', '#DA gentle one', game(PUZZLE))), ['A gentle one']);
    assert.deepEqual(titles(text('1', ROWS, '2', ROWS)), ['1', '2']);
    assert.deepEqual(titles(text('# a', ROWS.toSpliced(3, 0, '# x'), '', '# b', ROWS)), ['a', 'b']);
    assert.deepEqual(titles(`${PUZZLE} [hard]`), ['[hard]']);
  });
});
