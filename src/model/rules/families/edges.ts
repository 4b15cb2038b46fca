// What the rules between two neighbouring cells have in common.
import { type Figure, HERE, type Part, sign, spotsBetween, writing } from '../../figures';
import { sidePairs } from '../../neighbours';
import { pair, type Relation } from '../../primitives/primitive';
import { besideSudoku, type Condition, type Extra } from '../../rule';
import { nameOfCell, type Shape } from '../../shape';
import type { Rules } from '..';

export const KROPKI = new RegExp(
  `\\bkropki\\b|(?<!non[- ])${besideSudoku('consecutive').source}`,
  'i',
);
export const XV = besideSudoku('xv');
export const DOTS: readonly string[] = ['white-dot', 'black-dot'];

export function apartBy(gap: number): Relation {
  return { name: `${gap} apart`, holds: (a, b) => Math.abs(a - b) === gap };
}

export function inRatio(ratio: number): Relation {
  return { name: `1 to ${ratio}`, holds: (a, b) => a * ratio === b || b * ratio === a };
}

export function summingTo(...sums: number[]): Relation {
  return { name: `sum ${sums.join()}`, holds: (a, b) => sums.includes(a + b) };
}

/** @param digits What the mark joins, as in `digits that add up to 5`. */
export function joining({ cells: [a, b] }: Extra, relation: Relation, digits: string): Condition[] {
  return [{ demand: `must join ${digits}`, primitives: [pair(a, b, relation)] }];
}

/** One condition for each two neighbours that no mark of these kinds joins: the relation fails there. */
export function whereUnmarked(
  { shape, extras }: Rules,
  marks: readonly string[],
  relation: Relation,
  demand: string,
): Condition[] {
  const fails: Relation = { name: `not ${relation.name}`, holds: (a, b) => !relation.holds(a, b) };
  const marked = new Set(
    extras
      .filter(({ kind }) => marks.includes(kind))
      .map(({ cells }) => cells.toSorted((a, b) => a - b).join()),
  );
  return sidePairs(shape.size)
    .filter((cells) => !marked.has(cells.join()))
    .map(([a, b]) => ({
      name: `the neighbours ${nameOfCell(shape, a)} and ${nameOfCell(shape, b)}`,
      demand,
      primitives: [pair(a, b, fails)],
    }));
}

/** A dot with an unusual number is larger, and shows it. */
export function dot(
  { cells }: Extra,
  shape: Shape,
  fill: 'black' | 'white',
  number?: number,
): Figure[] {
  const radius = (number === undefined ? 0.11 : 0.16) + (fill === 'black' ? 0.025 : 0);
  const colour = fill === 'black' ? 'white' : 'black';
  const label: Part[] =
    number === undefined ? [] : [{ ...writing(HERE, number, number > 9 ? 0.19 : 0.24), colour }];
  // The rim is of the other colour, so that the dot stands out from any theme and any line.
  return [
    sign(
      spotsBetween(shape, cells),
      { kind: 'oval', at: HERE, radius, fill, edge: colour },
      ...label,
    ),
  ];
}

/** A letter in a gap in the line between two cells. */
export function edgeLetter({ cells }: Extra, shape: Shape, letter: string): Figure[] {
  const gap: Part = { kind: 'oval', at: HERE, radius: 0.16, fill: 'paper' };
  return [sign(spotsBetween(shape, cells), gap, writing(HERE, letter, 0.32))];
}
