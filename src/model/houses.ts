/** The geometry of a grid. A cell is its index, 0 to 80 in reading order. */

/** A row, column or box. */
export interface House {
  readonly kind: 'row' | 'column' | 'box';
  /** From 1 to 9, as a person counts; boxes go in reading order. */
  readonly number: number;
  readonly cells: readonly number[];
}

export const CELLS: readonly number[] = Array.from({ length: 81 }, (_, cell) => cell);
export const DIGITS: readonly number[] = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** The row of a cell, from 0. */
export function rowOf(cell: number): number {
  return Math.floor(cell / 9);
}

/** The column of a cell, from 0. */
export function columnOf(cell: number): number {
  return cell % 9;
}

/** The box of a cell, from 0. */
export function boxOf(cell: number): number {
  return Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3);
}

function nineHouses(kind: House['kind'], indexOf: (cell: number) => number): House[] {
  return DIGITS.map((number) => ({
    kind,
    number,
    cells: CELLS.filter((cell) => indexOf(cell) === number - 1),
  }));
}

/** The nine rows, then the nine columns, then the nine boxes. */
export const HOUSES: readonly House[] = [
  ...nineHouses('row', rowOf),
  ...nineHouses('column', columnOf),
  ...nineHouses('box', boxOf),
];

/** Each cell's row, column and box. */
export const HOUSES_OF: readonly (readonly House[])[] = CELLS.map((cell) => [
  HOUSES[rowOf(cell)],
  HOUSES[9 + columnOf(cell)],
  HOUSES[18 + boxOf(cell)],
]);

/** The 20 other cells that share a house with each cell. */
export const PEERS: readonly (readonly number[])[] = HOUSES_OF.map(([row, column, box], cell) => {
  const peers = new Set(row.cells.concat(column.cells, box.cells));
  peers.delete(cell);
  return [...peers];
});

/** As in `r3c5`. */
export function cellName(cell: number): string {
  return `r${rowOf(cell) + 1}c${columnOf(cell) + 1}`;
}

/** As in `box 2`. */
export function houseName(house: House): string {
  return `${house.kind} ${house.number}`;
}
