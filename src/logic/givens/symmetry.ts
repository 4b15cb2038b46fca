import { remembered } from '../../model/memo';
import { range } from '../../model/shape';

type Move = (row: number, column: number, last: number) => readonly [number, number];

const MOVES = {
  'half-turn': (row, column, last) => [last - row, last - column],
  'quarter-turn': (row, column, last) => [column, last - row],
  mirror: (row, column, last) => [row, last - column],
  diagonal: (row, column) => [column, row],
  none: (row, column) => [row, column],
} satisfies Record<string, Move>;

/** What leaves the pattern of a puzzle's clues as it is. `mirror` swaps left and right. */
export type Symmetry = keyof typeof MOVES;
export const SYMMETRIES = Object.keys(MOVES) as readonly Symmetry[];

/** The cell to which a symmetry takes a cell. */
export function imageOf(cell: number, size: number, symmetry: Symmetry): number {
  const [row, column] = MOVES[symmetry](Math.floor(cell / size), cell % size, size - 1);
  return row * size + column;
}

const knownSets = new Map<string, number[][]>();

/** The sets of cells that a symmetry takes to each other, in reading order. */
export function symmetricSets(size: number, symmetry: Symmetry): readonly (readonly number[])[] {
  const setFrom = (first: number): number[] => {
    const set = [first];
    for (let cell = first; (cell = imageOf(cell, size, symmetry)) !== first;) set.push(cell);
    return set;
  };
  return remembered(knownSets, `${size} ${symmetry}`, () =>
    range(size * size)
      .map(setFrom)
      .filter((set) => set[0] === Math.min(...set)),
  );
}
