import { centreOf, type Coordinates } from '../../model/figures';
import { geometryOf } from '../../model/geometry';
import {
  cellAfter,
  neighboursOf,
  type Offset,
  pairsApart,
  sidePairs,
} from '../../model/neighbours';
import { cluePoint, DIAGONAL, DIRECTIONS } from '../../model/outside-places';
import { isMisplaced, type Place, type Placed } from '../../model/places';
import { plainRules } from '../../model/rules';
import { nameOfCell, range, type Shape } from '../../model/shape';
import { type Random, shuffled } from '../random';

/** Where a new clue may stand, for each kind of place. */

/** The ways to place one clue, the most interesting first. The first that holds is taken. */
export type Spot = () => Iterable<Placed>;

export interface Ground {
  readonly shape: Shape;
  readonly random: Random;
  /** Whether the clue has a number, which would give a lone cell's digit away. */
  readonly hasNumber: boolean;
  /** Whether no other clue is drawn there. */
  readonly isFree: (point: Coordinates) => boolean;
}

const SHORTEST_LINE = 3;
const LONGEST_LINE = 6;
/** How many lines of each length are tried from one cell. */
const WALKS = 150;
const LARGEST_PATCH = 4;
/** Clockwise, so that neighbours in the list are 45 degrees apart. */
const COMPASS: readonly Offset[] = [
  [-1, 0],
  [-1, 1],
  [0, 1],
  [1, 1],
  [1, 0],
  [1, -1],
  [0, -1],
  [-1, -1],
];
/** In eighths of a circle. A sharper turn is hard to follow by eye. */
const TURNS = [-2, -1, 0, 1, 2];

export function spotsFor(kind: Place['kind'], ground: Ground): Spot[] {
  const { shape, random, hasNumber } = ground;
  const { size } = shape;
  const cells = range(size * size);
  const fixed = (lists: readonly number[][]): Spot[] =>
    lists.map((list) => () => [{ cells: list }]);
  const lines = (): number[][] => {
    const { rows, columns } = geometryOf(plainRules(size));
    return [...rows, ...columns].map((line) => [...line.cells]);
  };
  switch (kind) {
    case 'path':
    case 'headed path':
      return cells.map((cell) => () => pathsFrom(cell, ground));
    case 'cells':
      return hasNumber
        ? cells.map((cell) => () => patchesAt(cell, ground))
        : fixed(cells.map((cell) => [cell]));
    case 'twins':
      return cells.map((cell) => () => twinsAt(cell, ground));
    case 'edge':
      return sidePairs(size).map((pair) => () => [{ cells: pair }, { cells: pair.toReversed() }]);
    case 'corner':
      return fixed(
        pairsApart(size, [[1, 1]]).map(([first, last]) => [first, first + 1, last - 1, last]),
      );
    case 'line':
      return fixed(lines());
    case 'side':
      return fixed(lines().flatMap((line) => [line, line.toReversed()]));
    case 'diagonal':
      return cells
        .flatMap((cell) => shuffled(diagonalsFrom(cell, shape), random))
        .map((placed) => () => [placed]);
  }
}

/** The points that a clue's picture covers. Two lines that cross share one. */
export function pointsOf(kind: Place['kind'], placed: Placed, shape: Shape): Coordinates[] {
  const { cells } = placed;
  const centres = cells.map((cell) => centreOf(shape, cell));
  switch (kind) {
    case 'path':
    case 'headed path':
      return [...centres, ...cells.slice(1).map((cell, at) => centreOf(shape, cells[at], cell))];
    case 'cells':
    case 'twins':
      return centres;
    case 'edge':
    case 'corner':
      return [centreOf(shape, ...cells)];
    case 'line':
    case 'side':
    case 'diagonal':
      return [cluePoint(placed, shape)];
  }
}

function* pathsFrom(start: number, ground: Ground): Iterable<Placed> {
  const { shape, random, isFree } = ground;
  if (!isFree(centreOf(shape, start))) return;
  const longest = Math.min(LONGEST_LINE, shape.size - 1) - Math.floor(random() * 2);
  const walks = range(WALKS).map(() => walkFrom(start, Math.max(longest, SHORTEST_LINE), ground));
  for (let length = LONGEST_LINE; length >= SHORTEST_LINE; length--)
    for (const walk of walks) if (walk.length >= length) yield { cells: walk.slice(0, length) };
}

/** A line through free cells that does not cross itself. It is shorter if it gets stuck. */
function walkFrom(start: number, length: number, { shape, random, isFree }: Ground): number[] {
  const cells = [start];
  const middles: string[] = [];
  let heading = Math.floor(random() * COMPASS.length);
  while (cells.length < length) {
    const last = cells[cells.length - 1];
    const canGo = (way: number): boolean => {
      const next = cellAfter(last, COMPASS[way], shape.size);
      if (next === undefined || cells.includes(next) || !isFree(centreOf(shape, next)))
        return false;
      const middle = centreOf(shape, last, next);
      return isFree(middle) && !middles.includes(middle.join());
    };
    const way = shuffled(TURNS, random)
      .map((turn) => (heading + turn + COMPASS.length) % COMPASS.length)
      .find(canGo);
    if (way === undefined) break;
    const [down, right] = COMPASS[(heading = way)];
    const next = last + down * shape.size + right;
    cells.push(next);
    middles.push(centreOf(shape, last, next).join());
  }
  return cells;
}

/** Two or more free cells that are joined by their sides, and then ever fewer of them. */
function patchesAt(start: number, { shape, random, isFree }: Ground): Placed[] {
  const most = 2 + Math.floor(random() * (Math.min(LARGEST_PATCH, shape.size - 1) - 1));
  const patches: Placed[] = [];
  for (let cells = [start]; cells.length < most;) {
    const around = cells.flatMap((cell) => neighboursOf(cell, shape.size));
    const next = shuffled(around, random).find(
      (cell) => !cells.includes(cell) && isFree(centreOf(shape, cell)),
    );
    if (next === undefined) break;
    cells = [...cells, next].sort((a, b) => a - b);
    patches.unshift({ cells });
  }
  return patches;
}

/** A patch, and the same shape somewhere else. */
function* twinsAt(start: number, ground: Ground): Iterable<Placed> {
  const { size } = ground.shape;
  for (const { cells } of patchesAt(start, ground)) {
    for (const target of shuffled(range(size * size), ground.random)) {
      const shift: Offset = [
        Math.floor(target / size) - Math.floor(start / size),
        (target % size) - (start % size),
      ];
      const both = new Set([
        ...cells,
        ...cells.flatMap((cell) => cellAfter(cell, shift, size) ?? []),
      ]);
      if (both.size === 2 * cells.length) yield { cells: [...both], head: cells.length };
    }
  }
}

/** Those of two or more cells that enter the grid at this cell. */
function diagonalsFrom(cell: number, shape: Shape): Placed[] {
  return Object.keys(DIRECTIONS).flatMap((direction) => {
    const placed = DIAGONAL.read([nameOfCell(shape, cell), direction], shape);
    return isMisplaced(placed) || placed.cells.length < 2 ? [] : [placed];
  });
}
