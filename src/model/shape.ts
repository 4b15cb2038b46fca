/** How large a grid and its boxes are. Boxes of one row stand for a grid that has none. */
export interface Shape {
  readonly size: number;
  readonly boxRows: number;
  readonly boxColumns: number;
}

export const MIN_SIZE = 4;
/** A set of digits has to fit the bits of one small integer. */
export const MAX_SIZE = 25;

/** The usual shape of a size: the squarest box that is no taller than wide. */
export function shapeOf(size: number): Shape {
  let boxRows = Math.floor(Math.sqrt(size));
  while (size % boxRows !== 0) boxRows--;
  return { size, boxRows, boxColumns: size / boxRows };
}

export function hasBoxes({ boxRows, boxColumns }: Shape): boolean {
  return boxRows > 1 && boxColumns > 1;
}

/** As in `r3c5`. A cell is its index in reading order, from 0. */
export function nameOfCell({ size }: Shape, cell: number): string {
  return `r${Math.floor(cell / size) + 1}c${(cell % size) + 1}`;
}

/** The numbers from 0 to before `length`. */
export function range(length: number): number[] {
  // `Array.from` is several times slower, and the reader calls this for each grid.
  const numbers: number[] = [];
  for (let number = 0; number < length; number++) numbers.push(number);
  return numbers;
}

/** The cells of a rectangle as large as a box, in reading order. */
export function boxAt({ size, boxRows, boxColumns }: Shape, top: number, left: number): number[] {
  return range(boxRows).flatMap((row) =>
    range(boxColumns).map((column) => (top + row) * size + left + column),
  );
}
