/** One use of a rule as an object of an f-puzzles list, for each kind of place. */
import type { Coordinates } from '../../../model/figures';
import { touches } from '../../../model/neighbours';
import { cluePoint, DIAGONAL, DIRECTIONS } from '../../../model/outside-places';
import { CELL_NAME, type Place, readCell } from '../../../model/places';
import type { Extra } from '../../../model/rule';
import { nameOfCell, type Shape } from '../../../model/shape';
import { itemsOf, type Json, type JsonObject, textOf } from './json';

interface ItemFormat {
  /** The words of the place of each use that the object holds. */
  read(item: JsonObject, shape: Shape, place: Place): string[][];
  write(extra: Extra, shape: Shape): JsonObject;
}

const CELL_LIST: ItemFormat = {
  read: (item) => [textsIn(item.cells ?? item.cell)],
  write: ({ cells }, shape) => ({ cells: linkNames(cells, shape) }),
};

/** Its `cell` lies outside the grid, in row or column 0 or one past the last. */
const BESIDE_LINE: ItemFormat = {
  read(item, { size }) {
    const [row, column] = placeOf(item.cell);
    if (row === 0 || row === size + 1) return [[`c${column}`, row ? 'bottom' : 'top']];
    return column === 0 || column === size + 1 ? [[`r${row}`, column ? 'right' : 'left']] : [];
  },
  write: (extra, shape) => ({ cell: linkNameAt(cluePoint(extra, shape)) }),
};

export const ITEM_FORMATS: Record<Place['kind'], ItemFormat> = {
  cells: CELL_LIST,
  edge: CELL_LIST,
  corner: CELL_LIST,
  line: BESIDE_LINE,
  side: BESIDE_LINE,
  diagonal: {
    read(item) {
      const [row, column] = placeOf(item.cell);
      return Object.entries(DIRECTIONS)
        .filter(([name]) => initialsOf(name) === item.direction)
        .map(([name, [down, right]]) => [`r${row + down}c${column + right}`, name]);
    },
    write: (extra, shape) => ({
      ...BESIDE_LINE.write(extra, shape),
      ...CELL_LIST.write(extra, shape),
      direction: initialsOf(DIAGONAL.write(extra, shape)[1]),
    }),
  },
  twins: {
    read: (item) => [[...textsIn(item.cells), '=', ...textsIn(item.cloneCells)]],
    write: ({ cells, head }, shape) => ({
      cells: linkNames(cells.slice(0, head), shape),
      cloneCells: linkNames(cells.slice(head), shape),
    }),
  },
  path: {
    read: (item, shape, place) =>
      itemsOf(item.lines).map((line) => withJumps(textsIn(line), shape, place)),
    write: ({ cells }, shape) => ({ lines: [linkNames(cells, shape)] }),
  },
  'headed path': {
    read: (item, shape, place) => {
      const head = textsIn(item.cells).sort(byPlace(shape));
      return itemsOf(item.lines).map((line) =>
        withJumps([...head, ...textsIn(line).slice(1)], shape, place, head.length),
      );
    },
    write: ({ cells, head = 1 }, shape) => {
      const pill = cells.slice(0, head);
      const from = pill.find((cell) => touches(cell, cells[head], shape.size)) ?? pill[0];
      return {
        lines: [linkNames([from, ...cells.slice(head)], shape)],
        cells: linkNames(pill, shape),
      };
    },
  },
};

export function linkNames(cells: readonly number[], shape: Shape): string[] {
  return cells.map((cell) => nameOfCell(shape, cell).toUpperCase());
}

/** The cell, inside the grid or not, in which a point lies. */
export function linkNameAt([x, y]: Coordinates): string {
  return `R${Math.floor(y) + 1}C${Math.floor(x) + 1}`;
}

/** The row and the column, from 1. Both are NaN if it names no cell. */
function placeOf(name: Json): [number, number] {
  const [, row, column] = CELL_NAME.exec(textOf(name)) ?? [];
  return [Number(row), Number(column)];
}

/** `DL` for `down-left`. */
function initialsOf(direction: string): string {
  return direction.replace(/(\w)\w*-?/g, '$1').toUpperCase();
}

export function textsIn(value: Json): string[] {
  return itemsOf(value).map(textOf);
}

/** A pill reads from the left or the top. */
function byPlace(shape: Shape): (a: string, b: string) => number {
  const indexOf = (name: string): number => Number(readCell([name], 0, shape));
  return (a, b) => indexOf(a) - indexOf(b);
}

/** A link's line may have gaps. Names that are no cells stay as they are, to be reported. */
function withJumps(
  names: readonly string[],
  shape: Shape,
  place: Place,
  head: number = 1,
): string[] {
  const cells = names.map((_, at) => readCell(names, at, shape));
  if (!cells.every((cell) => typeof cell === 'number')) return [...names];
  return place.write({ cells, head: head > 1 ? head : undefined }, shape);
}
