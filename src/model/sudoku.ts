import { LinearNode } from './linear-node';
import { checkPlace, rowsOfInput, valueOfSquare } from './sudoku-input';
import { UniqueArray } from './unique-array';

type Board = readonly LinearNode<number>[];

const BLANK = 0;
const PLACES = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const BOX_CORNERS = [1, 4, 7].flatMap((row) => [1, 4, 7].map((col) => ({ row, col })));

/**
 * A 9x9 grid, kept as nine linked rows. Rows and columns count from 1. A row, column or value
 * out of range, or input of the wrong shape, throws a `RangeError` that names it.
 */
export class Sudoku {
  private board: LinearNode<number>[];

  /**
   * Makes an empty grid, or a copy of `squares`.
   *
   * @param squares Either 9x9 integers, where 0 is blank and any other integer outside 1-9 is
   * kept and makes the grid invalid; or text with one character per square, a space for a blank
   * and a line break after each row. The last break is optional, and a short row ends in blanks.
   */
  constructor(squares?: string | readonly (readonly number[])[]) {
    const rows =
      squares === undefined ? PLACES.map(() => PLACES.map(() => BLANK)) : rowsOfInput(squares);
    this.board = rows.map(linkRow);
  }

  /** The digit at a square as a string, or `' '` if it is blank. */
  getSquare(row: number, col: number): string {
    const value = nodeAt(this.board, row, col).getElement();
    return value === BLANK ? ' ' : String(value);
  }

  /** Sets a square to `'1'` to `'9'`, or clears it with `' '`. The digit may break a rule. */
  setSquare(row: number, col: number, value: string): void {
    nodeAt(this.board, row, col).setElement(valueOfSquare(value, row, col));
  }

  /** Whether the row holds each of 1-9 exactly once; false while it has a blank. */
  isValidRow(row: number): boolean {
    return holdsEachDigit(rowValues(this.board, row));
  }

  /** Whether the column holds each of 1-9 exactly once; false while it has a blank. */
  isValidCol(col: number): boolean {
    return holdsEachDigit(colValues(this.board, col));
  }

  /**
   * Whether the 3x3 square with this top left cell holds each of 1-9 exactly once. Both numbers
   * run from 1 to 7, so the square need not be aligned with a box.
   */
  isValidBox(row: number, col: number): boolean {
    checkPlace('Row', row, 7);
    checkPlace('Column', col, 7);
    return holdsEachDigit(boxValues(this.board, row, col));
  }

  /** Whether all nine rows, columns and boxes hold each of 1-9 exactly once. */
  isValidSolution(): boolean {
    return (
      PLACES.every((place) => this.isValidRow(place) && this.isValidCol(place)) &&
      BOX_CORNERS.every(({ row, col }) => this.isValidBox(row, col))
    );
  }

  /** Whether every square is 1-9 or blank, and no row, column or box holds a digit twice. */
  isValid(): boolean {
    return (
      PLACES.every((row) => breaksNoRule(rowValues(this.board, row))) &&
      PLACES.every((col) => breaksNoRule(colValues(this.board, col))) &&
      BOX_CORNERS.every(({ row, col }) => breaksNoRule(boxValues(this.board, row, col)))
    );
  }

  /** Whether the grid is valid and has no blank. */
  isSolved(): boolean {
    return PLACES.every((row) => !rowValues(this.board, row).includes(BLANK)) && this.isValid();
  }

  /** The values, 0 for a blank, with two spaces between cells and no final newline. */
  toString(): string {
    return PLACES.map((row) => rowValues(this.board, row).join('  ')).join('\n');
  }
}

function linkRow(values: readonly number[]): LinearNode<number> {
  let head = new LinearNode(values[8]);
  for (let col = 7; col >= 0; col--) {
    const node = new LinearNode(values[col]);
    node.setNext(head);
    head = node;
  }
  return head;
}

function nodeAt(board: Board, row: number, col: number): LinearNode<number> {
  checkPlace('Row', row, 9);
  checkPlace('Column', col, 9);
  let node = board[row - 1];
  for (let step = 1; step < col; step++) node = node.getNext() as LinearNode<number>;
  return node;
}

function rowValues(board: Board, row: number): number[] {
  return PLACES.map((col) => nodeAt(board, row, col).getElement());
}

function colValues(board: Board, col: number): number[] {
  return PLACES.map((row) => nodeAt(board, row, col).getElement());
}

function boxValues(board: Board, top: number, left: number): number[] {
  return PLACES.map((_, at) =>
    nodeAt(board, top + Math.floor(at / 3), left + (at % 3)).getElement(),
  );
}

function countDistinctDigits(values: readonly number[]): number {
  const digits = new UniqueArray<number>();
  for (const value of values) if (value >= 1 && value <= 9) digits.addItem(value);
  return digits.getNumElements();
}

function holdsEachDigit(values: readonly number[]): boolean {
  return countDistinctDigits(values) === 9;
}

function breaksNoRule(values: readonly number[]): boolean {
  return countDistinctDigits(values) === values.filter((value) => value !== BLANK).length;
}
