import {
  cellsOfHouses,
  type Leftover,
  leftovers,
  runsOfLines,
  touchingBoxes,
} from '../../model/areas';
import { Geometry } from '../../model/geometry';
import { oncePer } from '../../model/memo';
import type { Sum } from '../../model/primitives/fillings';
import type { Cells } from '../../model/primitives/primitive';
import type { House } from '../../model/rule';
import { capitalised, listOf } from '../../model/words';
import type { Finding, Technique } from '../finding';
import type { Grid } from '../grid';
import { houseList } from '../names';
import { type KnownSum, knownSumsOf } from './known-sums';
import { findingFromSum, type Origin, remainderOf } from './sum-finding';

/** Some houses that share no cell, set against cages and other sums. */
interface Area extends Leftover<KnownSum> {
  readonly houses: readonly House[];
}

/** Adding up more boxes than this is no longer something that a player would see. */
const MAX_BOXES = 3;

/** Each set of houses, the fewest first: with the cages inside it, and with all that reach into it. */
const areasOf = oncePer((geometry: Geometry): Area[] => {
  const { houses, size } = geometry;
  const sums = knownSumsOf(geometry);
  if (sums.length === 0) return [];
  const sets = [
    ...houses.map((house) => [house]),
    ...runsOfLines(geometry),
    ...touchingBoxes(geometry, MAX_BOXES),
  ];
  const areCages = sums.every(({ kind }) => kind === 'cage');
  return sets
    .sort((a, b) => a.length - b.length)
    .flatMap((set) => {
      const cells = cellsOfHouses(set);
      return leftovers(cells, areCages ? sums : apartIn(cells, sums), [1, 0.01], size)
        .filter(({ taken }) => taken.length > 0)
        .map((leftover) => ({ ...leftover, houses: set }));
    });
});

/** Sums that reach into the area and share no cell. Of two that do, the one that covers more stays. */
function apartIn(area: Cells, sums: readonly KnownSum[]): KnownSum[] {
  const inside = new Set(area);
  const covered = new Set<number>();
  const gain = ({ cells }: KnownSum): number =>
    cells.reduce((count, cell) => count + (inside.has(cell) ? 1 : -1), 0);
  return sums
    .filter(({ cells }) => cells.some((cell) => inside.has(cell)))
    .sort((a, b) => gain(b) - gain(a))
    .filter(({ cells }) => {
      const isApart = !cells.some((cell) => covered.has(cell));
      if (isApart) for (const cell of cells) covered.add(cell);
      return isApart;
    });
}

/** The rule of 45, where it leaves a sum for `count` empty cells, all inside or all outside. */
export function inniesAndOuties(count: number, rating: number): Technique {
  return (grid) => {
    for (const area of areasOf(grid.geometry)) {
      const [inside, outside] = [countEmpty(grid, area.innies), countEmpty(grid, area.outies)];
      if (inside + outside !== count || (inside > 0 && outside > 0)) continue;
      const finding = findingIn(grid, area, inside > 0, rating);
      if (finding) return finding;
    }
    return undefined;
  };
}

function countEmpty(grid: Grid, cells: readonly number[]): number {
  let count = 0;
  for (const cell of cells) if (grid.isEmpty(cell)) count++;
  return count;
}

function findingIn(grid: Grid, area: Area, isInside: boolean, rating: number): Finding | undefined {
  const { total, innies, outies } = area;
  const filledIn = (cells: readonly number[]): number => -remainderOf(grid, cells, 0).total;
  const [inner, outer] = [filledIn(innies), filledIn(outies)];
  const sum = isInside
    ? remainderOf(grid, innies, total + outer)
    : remainderOf(grid, outies, inner - total);
  const kind = { technique: isInside ? 'Innies' : 'Outies', rating };
  return findingFromSum(grid, sum, kind, () => originOf(grid, area, sum, { inner, outer }));
}

/** `inner` and `outer` are the sums of the digits that the innies and the outies already hold. */
function originOf(
  { words }: Grid,
  { houses, taken: cages, outies, total: rest }: Area,
  { cells, total }: Sum,
  { inner, outer }: Record<'inner' | 'outer', number>,
): Origin {
  const caged = cages.reduce((sum, cage) => sum + cage.total, 0);
  const whole = caged + rest;
  const name = houseList(houses);
  const [adds, it] = houses.length > 1 ? ['add', 'them'] : ['adds', 'it'];
  const place = outies.length > 0 ? `that reach into ${it}` : `wholly inside ${it}`;
  const areCages = cages.every(({ kind }) => kind === 'cage');
  const parts = areCages ? `the cages ${place}` : listOf(cages.map((sum) => sum.name));
  const sentences = [
    `${capitalised(name)} ${adds} up to ${whole}, and ${parts} to ${caged}.`,
    inner > 0 && `The other digits already in ${it} make ${inner}.`,
    outer > 0 &&
      `The digits of those ${areCages ? 'cages' : 'clues'} outside ${it} make ${outer} so far.`,
    `That leaves ${total} for ${words.cells(cells)}`,
  ];
  return {
    houses: [...houses, ...cages],
    where: `Use the sum of ${name}.`,
    text: sentences.filter(Boolean).join(' '),
  };
}
