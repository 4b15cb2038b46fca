/** Checks what callers hand to `Sudoku`. Each failure is a `RangeError` that names the value. */

const ROW_NAMES = Array.from({ length: 9 }, (_, row) => `Row ${row + 1}`);

function show(value: unknown): string {
  return typeof value === 'string' ? JSON.stringify(value) : String(value);
}

/** Requires a whole number from 1 to `last`. */
export function checkPlace(name: 'Row' | 'Column', place: number, last: number): void {
  if (!Number.isInteger(place) || place < 1 || place > last) {
    throw new RangeError(`${name} ${show(place)} is out of range; it must be from 1 to ${last}.`);
  }
}

/** The value of a square written as `'1'` to `'9'`, or 0 for `' '`. */
export function valueOfSquare(square: string, row: number, col: number): number {
  if (typeof square !== 'string' || !/^[1-9 ]$/.test(square)) {
    throw new RangeError(`Value ${show(square)} at r${row}c${col} is not "1" to "9" or a space.`);
  }
  return Number(square);
}

/** Nine rows of nine integers, from either form that the constructor takes. */
export function rowsOfInput(
  input: string | readonly (readonly number[])[],
): readonly (readonly number[])[] {
  const rows = typeof input === 'string' ? rowsOfText(input) : input;
  checkNine(rows, 'The grid', 'rows');
  for (let row = 0; row < 9; row++) {
    checkNine(rows[row], ROW_NAMES[row], 'squares');
    for (let col = 0; col < 9; col++) {
      if (Number.isInteger(rows[row][col])) continue;
      const place = `r${row + 1}c${col + 1}`;
      throw new RangeError(`Value ${show(rows[row][col])} at ${place} is not an integer.`);
    }
  }
  return rows;
}

function checkNine(list: unknown, name: string, items: string): void {
  if (!Array.isArray(list)) throw new RangeError(`${name} is ${show(list)}, not an array.`);
  if (list.length !== 9) throw new RangeError(`${name} has ${list.length} ${items}, not 9.`);
}

function rowsOfText(text: string): number[][] {
  const lines = text.split(/\r\n|\r|\n/);
  if (lines.at(-1) === '') lines.pop();
  return lines.map((line, row) =>
    [...line.padEnd(9)].map((square, col) => valueOfSquare(square, row + 1, col + 1)),
  );
}
