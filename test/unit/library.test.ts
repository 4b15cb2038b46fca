import assert from 'node:assert/strict';
import * as library from '../../src/index';
import { readPuzzles, solve, Sudoku } from '../../src/index';
import { digitsOf, fromLine, toLine, toSudoku } from '../../src/model/digits';
import { AMBIGUOUS, CLASHING, lines, PUZZLE, rows, SOLUTION, TOO_SHORT } from './cli/run';

const lineOf = (sudoku: Sudoku) => toLine(digitsOf(sudoku));

describe('the library', () => {
  it('exports five names', () => {
    assert.deepEqual(Object.keys(library).sort(), [
      'LinearNode',
      'Sudoku',
      'UniqueArray',
      'readPuzzles',
      'solve',
    ]);
  });

  it('reads a game with its title, and keeps givens and entries apart', () => {
    const text = lines('# Monday', '[Puzzle]', ...rows(PUZZLE), '[State]', ...rows(SOLUTION));
    const { puzzles, problems } = readPuzzles(text);
    assert.deepEqual(problems, []);
    assert.deepEqual(
      puzzles.map(({ line, title, givens, grid }) => [line, title, lineOf(givens), lineOf(grid)]),
      [[3, 'Monday', PUZZLE, SOLUTION]],
    );
  });

  it('lists problems from line and column 1, and leaves an unreadable grid out', () => {
    const { puzzles, problems } = readPuzzles(lines(TOO_SHORT, CLASHING, AMBIGUOUS));
    assert.deepEqual(
      puzzles.map(({ line }) => line),
      [2, 3],
    );
    assert.deepEqual(
      problems.map(({ line, column, severity, code }) => `${line}:${column} ${severity} ${code}`),
      [
        '1:1 error row-length',
        '2:1 error duplicate',
        '2:2 error duplicate',
        '3:1 information many-solutions',
      ],
    );
  });

  it('says so when there is no puzzle, or no string', () => {
    assert.equal(readPuzzles('').problems[0].code, 'no-puzzle');
    assert.throws(() => readPuzzles(Buffer.from(PUZZLE) as never), /takes a string/);
  });

  it('solves a grid without changing it', () => {
    const sudoku = toSudoku(fromLine(PUZZLE));
    const { count, solution } = solve(sudoku);
    assert.deepEqual([count, lineOf(solution!), lineOf(sudoku)], [1, SOLUTION, PUZZLE]);
  });

  it('finds no solution for a grid that is not valid', () => {
    assert.deepEqual(solve(toSudoku(fromLine(CLASHING))), { count: 0 });
    assert.deepEqual(solve(toSudoku(fromLine(PUZZLE).with(0, 12))), { count: 0 });
  });

  it('names a cell that can take either of two digits', () => {
    const sudoku = toSudoku(fromLine(AMBIGUOUS));
    const { row, column, digits } = solve(sudoku).differs!;
    assert.ok(digits[0] < digits[1]);
    for (const digit of digits) {
      sudoku.setSquare(row, column, String(digit));
      assert.notEqual(solve(sudoku).count, 0);
    }
  });
});
