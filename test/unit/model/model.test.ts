import assert from 'node:assert/strict';
import { LinearNode } from '../../../src/model/linear-node';
import { Sudoku } from '../../../src/model/sudoku';
import { UniqueArray } from '../../../src/model/unique-array';
import { compact, matrixOf, PUZZLE, SOLUTION, withCells } from '../../support/samples';

describe('LinearNode', () => {
  it('holds an element and a link', () => {
    const [first, second] = [new LinearNode('a'), new LinearNode('b')];
    assert.equal(first.getNext(), null);
    first.setNext(second);
    second.setElement('c');
    assert.deepEqual([first.getElement(), first.getNext()!.getElement()], ['a', 'c']);
  });
});

describe('UniqueArray', () => {
  it('starts with five slots, in exactly two fields', () => {
    const array = new UniqueArray();
    assert.deepEqual([array.getLength(), array.getNumElements(), array.toString()], [5, 0, '']);
    assert.deepEqual(Object.keys(array), ['array', 'num']);
  });

  it('ignores a repeat, and grows by five only for a new element', () => {
    const array = new UniqueArray<number>();
    for (const item of [24, 59, 24, 15, 47, 1, 1]) array.addItem(item);
    assert.deepEqual([array.getLength(), array.toString()], [5, '24, 59, 15, 47, 1']);
    array.addItem(2);
    assert.deepEqual([array.getLength(), array.getNumElements()], [10, 6]);
  });
});

describe('Sudoku', () => {
  const solved = () => new Sudoku(matrixOf(SOLUTION));

  it('has one field, of nine linked rows, and the documented members', () => {
    assert.deepEqual(Object.keys(solved()), ['board']);
    assert.deepEqual(
      solved()['board'].map((node) => node.getNext()!.getElement()),
      [7, 3, 6, 8, 1, 2, 9, 5, 4],
    );
    assert.equal(
      Object.getOwnPropertyNames(Sudoku.prototype).join(' '),
      'constructor getSquare setSquare isValidRow isValidCol isValidBox isValidSolution isValid isSolved toString',
    );
  });

  it('is valid but unsolved when empty', () => {
    const empty = new Sudoku();
    assert.deepEqual(
      [empty.getSquare(9, 9), empty.isValid(), empty.isSolved(), empty.isValidRow(1)],
      [' ', true, false, false],
    );
  });

  it('copies its array', () => {
    const matrix = matrixOf(SOLUTION);
    const sudoku = new Sudoku(matrix);
    matrix[0][0] = 9;
    assert.equal(sudoku.getSquare(1, 1), '4');
  });

  it('reads text with any line ending, short rows and no final break', () => {
    const text = compact(PUZZLE).replaceAll('.', ' ');
    for (const form of [
      text,
      text.replaceAll('\n', '\r\n'),
      text.replaceAll('\n', '\r'),
      text.replace(/ +$/gm, '').trimEnd(),
    ]) {
      assert.equal(new Sudoku(form).toString(), new Sudoku(matrixOf(PUZZLE)).toString());
    }
  });

  it('prints two spaces between cells and no final newline', () => {
    const lines = new Sudoku(matrixOf(PUZZLE)).toString().split('\n');
    assert.deepEqual([lines.length, lines[0]], [9, '4  7  0  9  0  0  0  0  0']);
  });

  it('accepts a digit that breaks a rule, and then fails just its houses', () => {
    const sudoku = solved();
    assert.ok(sudoku.isValidSolution() && sudoku.isSolved());
    sudoku.setSquare(3, 5, '1');
    assert.deepEqual(
      [
        sudoku.isValidRow(3),
        sudoku.isValidCol(5),
        sudoku.isValidBox(1, 4),
        sudoku.isValid(),
        sudoku.isValidSolution(),
      ],
      Array(5).fill(false),
    );
    assert.ok(sudoku.isValidRow(2) && sudoku.isValidCol(4) && sudoku.isValidBox(1, 1));
    sudoku.setSquare(3, 5, ' ');
    assert.deepEqual([sudoku.isValid(), sudoku.isSolved()], [true, false]);
  });

  it('checks a square that is not aligned with a box', () => {
    const shifted = '.'.repeat(10) + '123......456......789' + '.'.repeat(50);
    assert.ok(new Sudoku(matrixOf(shifted)).isValidBox(2, 2));
    assert.ok(!new Sudoku(matrixOf(withCells(shifted, { r4c4: '1' }))).isValidBox(2, 2));
  });

  it('keeps an integer outside 1-9, which makes it invalid', () => {
    for (const value of [10, -1]) {
      const matrix = matrixOf(SOLUTION);
      matrix[0][0] = value;
      const sudoku = new Sudoku(matrix);
      assert.equal(sudoku.getSquare(1, 1), String(value));
      assert.deepEqual(
        [
          sudoku.isValidRow(1),
          sudoku.isValidCol(1),
          sudoku.isValidBox(1, 1),
          sudoku.isValid(),
          sudoku.isSolved(),
        ],
        Array(5).fill(false),
      );
    }
  });

  it('names what is out of range', () => {
    const throws = (action: () => unknown, message: RegExp) =>
      assert.throws(action, { name: 'RangeError', message });
    throws(() => solved().getSquare(0, 1), /Row 0/);
    throws(() => solved().isValidCol(10), /Column 10/);
    throws(() => solved().isValidRow(1.5), /Row 1.5/);
    throws(() => solved().isValidBox(8, 1), /Row 8 .* 1 to 7/);
    throws(() => solved().setSquare(1, 1, '0'), /"0"/);
    throws(() => new Sudoku(matrixOf(SOLUTION).slice(1)), /8 rows/);
    throws(() => new Sudoku(matrixOf(SOLUTION).with(2, [1])), /Row 3 has 1/);
    throws(() => new Sudoku(matrixOf(SOLUTION).with(0, Array(9).fill(0.5))), /0.5 at r1c1/);
    throws(() => new Sudoku(compact(PUZZLE)), /"\." at r1c3/);
    throws(() => new Sudoku(`1${compact(SOLUTION)}`), /Row 1 has 10/);
  });
});
