/** Which cells lie next to which. */
import { range } from './shape';

/** Rows down and columns right. */
export type Offset = readonly [down: number, right: number];

/** Undefined beyond the grid's edge. */
export function cellAfter(cell: number, [down, right]: Offset, size: number): number | undefined {
  const [row, column] = [Math.floor(cell / size) + down, (cell % size) + right];
  return Math.min(row, column) < 0 || Math.max(row, column) >= size
    ? undefined
    : row * size + column;
}

/** The cells that share a side with a cell. */
export function neighboursOf(cell: number, size: number): number[] {
  const column = cell % size;
  const beside = [column > 0 ? cell - 1 : -1, column < size - 1 ? cell + 1 : -1];
  return [cell - size, ...beside, cell + size].filter((at) => at >= 0 && at < size * size);
}

/** Whether two cells share a side or a corner. */
export function touches(a: number, b: number, size: number): boolean {
  const rows = Math.abs(Math.floor(a / size) - Math.floor(b / size));
  return Math.max(rows, Math.abs((a % size) - (b % size))) === 1;
}

/** Every two cells that are one of the offsets apart. */
export function pairsApart(size: number, offsets: readonly Offset[]): [number, number][] {
  return range(size * size).flatMap((cell) =>
    offsets.flatMap((offset): [number, number][] => {
      const other = cellAfter(cell, offset, size);
      return other === undefined ? [] : [[cell, other]];
    }),
  );
}

/** Every two cells that share a side. */
export function sidePairs(size: number): [number, number][] {
  return pairsApart(size, [
    [0, 1],
    [1, 0],
  ]);
}

/** The cells, split into pieces that share no side with each other. */
export function piecesOf(cells: readonly number[], size: number): number[][] {
  const pieces: number[][] = [];
  for (let left = cells; left.length > 0;) {
    const piece = joinedTo(left, size);
    pieces.push([...piece]);
    left = left.filter((cell) => !piece.has(cell));
  }
  return pieces;
}

/** The cells that can be reached from the first, from side to side or also across corners. */
export function joinedTo(cells: readonly number[], size: number, byCorners = false): Set<number> {
  const reached = new Set(cells.slice(0, 1));
  for (const cell of reached) {
    const near = byCorners ? undefined : neighboursOf(cell, size);
    for (const next of cells)
      if (near?.includes(next) ?? touches(cell, next, size)) reached.add(next);
  }
  return reached;
}
