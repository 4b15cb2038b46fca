/** The rule of 45: whole houses have a known sum, and so does what their cages leave over. */
import { countBits } from '../../model/bits';
import type { Geometry } from '../../model/geometry';
import type { House } from '../../model/rules/rule';
import { oncePerGeometry } from '../layout';
import { pick } from '../subsets';
import { cagesOf, type Cage } from './cages';

/** Some houses that share no cell, set against cages. */
export interface Area {
  readonly houses: readonly House[];
  /** The sum of the houses. */
  readonly whole: number;
  readonly cages: readonly Cage[];
  /** The cells of the houses that the cages leave out. */
  readonly innies: readonly number[];
  /** The cells of the cages that stick out of the houses. */
  readonly outies: readonly number[];
}

/** Adding up more boxes than this is no longer something that a player would see. */
const MAX_BOXES = 3;

/** Each set of houses twice: with the cages inside it, and with all the cages that reach into it. */
export const areasOf = oncePerGeometry((geometry): Area[] => {
  const { size } = geometry;
  return houseSets(geometry).flatMap((houses) => {
    const inside = new Set(houses.flatMap(({ cells }) => cells));
    const whole = (houses.length * size * (size + 1)) / 2;
    const touching = cagesOf(geometry).filter(({ cells }) => cells.some((at) => inside.has(at)));
    const within = touching.filter(({ cells }) => cells.every((at) => inside.has(at)));
    return (within.length < touching.length ? [within, touching] : [within]).flatMap((cages) => {
      const caged = cages.flatMap(({ cells }) => cells);
      const covered = new Set(caged);
      // Cages that overlap would count a cell twice.
      if (cages.length === 0 || covered.size < caged.length) return [];
      const innies = [...inside].filter((cell) => !covered.has(cell));
      return { houses, whole, cages, innies, outies: caged.filter((cell) => !inside.has(cell)) };
    });
  });
});

/** Single houses, runs of rows or columns, and boxes that touch; the fewest houses first. */
function houseSets(geometry: Geometry): House[][] {
  const { houses, rows, columns } = geometry;
  const runs = [rows, columns].flatMap((lines) =>
    lines.flatMap((_, first) =>
      lines.slice(first + 1).map((_, more) => lines.slice(first, first + more + 2)),
    ),
  );
  const sets = [...houses.map((house) => [house]), ...runs, ...touchingBoxes(geometry)];
  return sets.filter(({ length }) => length < rows.length).sort((a, b) => a.length - b.length);
}

function touchingBoxes({ boxes, cells, size }: Geometry): House[][] {
  const boxOf = cells.map((cell) => boxes.findIndex((box) => box.cells.includes(cell)));
  const neighbours = boxes.map(() => new Set<number>());
  for (const cell of boxes.length > 0 ? cells : []) {
    const besides = [(cell + 1) % size === 0 ? cell : cell + 1, cell + size];
    for (const other of besides.filter((each) => each < cells.length)) {
      neighbours[boxOf[cell]].add(boxOf[other]);
      neighbours[boxOf[other]].add(boxOf[cell]);
    }
  }
  // A set of boxes is a bit mask. Iterating over a Set visits what is added meanwhile.
  const sets = new Set(boxes.map((_, box) => 1 << box));
  for (const set of sets) {
    if (countBits(set) === MAX_BOXES) continue;
    for (const box of pick(neighbours, set).flatMap((near) => [...near]))
      sets.add(set | (1 << box));
  }
  return [...sets].slice(boxes.length).map((set) => pick(boxes, set));
}
