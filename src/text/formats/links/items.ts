/** One use of a rule as an object of an f-puzzles list, for each kind of place. */
import { touches } from '../../../model/neighbours';
import { readCell, writePath, type Place } from '../../../model/places';
import type { Extra } from '../../../model/rule';
import { nameOfCell, type Shape } from '../../../model/shape';
import { itemsOf, textOf, type Json, type JsonObject } from './json';

interface ItemFormat {
  /** The words of the place of each use that the object holds. */
  read(item: JsonObject, shape: Shape): string[][];
  write(extra: Extra, shape: Shape): JsonObject;
}

export const ITEM_FORMATS: Record<Place['kind'], ItemFormat> = {
  cells: {
    read: (item) => [textsIn(item.cells ?? item.cell)],
    write: ({ cells }, shape) => ({ cells: linkNames(cells, shape) }),
  },
  'headed path': {
    read: (item, shape) => {
      const head = textsIn(item.cells).sort(byPlace(shape));
      return itemsOf(item.lines).map((line) =>
        withJumps([...head, ...textsIn(line).slice(1)], shape, head.length),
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

function textsIn(value: Json): string[] {
  return itemsOf(value).map(textOf);
}

/** A pill reads from the left or the top. */
function byPlace(shape: Shape): (a: string, b: string) => number {
  const indexOf = (name: string): number => Number(readCell([name], 0, shape));
  return (a, b) => indexOf(a) - indexOf(b);
}

/** A link's line may have gaps. Names that are no cells stay as they are, to be reported. */
function withJumps(names: readonly string[], shape: Shape, head: number = 1): string[] {
  const cells = names.map((_, at) => readCell(names, at, shape));
  if (!cells.every((cell) => typeof cell === 'number')) return [...names];
  return writePath({ cells, head: head > 1 ? head : undefined }, shape);
}
