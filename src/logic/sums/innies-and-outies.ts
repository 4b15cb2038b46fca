import {
  cellsOfHouses,
  leftovers,
  runsOfLines,
  touchingBoxes,
  type Leftover,
} from '../../model/areas';
import { Geometry } from '../../model/geometry';
import { oncePer } from '../../model/memo';
import type { Sum } from '../../model/primitives/fillings';
import type { House } from '../../model/rule';
import { capitalised } from '../../model/words';
import type { Finding, Technique } from '../finding';
import type { Grid } from '../grid';
import { houseList } from '../names';
import { cagesOf, type Cage } from './cages';
import { findingFromSum, remainderOf, type Origin } from './sum-finding';

/** Some houses that share no cell, set against cages. */
interface Area extends Leftover<Cage> {
  readonly houses: readonly House[];
}

/** Adding up more boxes than this is no longer something that a player would see. */
const MAX_BOXES = 3;

/** Each set of houses, the fewest first: with the cages inside it, and with all that reach into it. */
const areasOf = oncePer((geometry: Geometry): Area[] => {
  const { houses, size } = geometry;
  const sets = [
    ...houses.map((house) => [house]),
    ...runsOfLines(geometry),
    ...touchingBoxes(geometry, MAX_BOXES),
  ];
  return (cagesOf(geometry).length > 0 ? sets : [])
    .sort((a, b) => a.length - b.length)
    .flatMap((set) =>
      leftovers(cellsOfHouses(set), cagesOf(geometry), [1, 0.01], size)
        .filter(({ taken }) => taken.length > 0)
        .map((leftover) => ({ ...leftover, houses: set })),
    );
});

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
  const sentences = [
    `${capitalised(name)} ${adds} up to ${whole}, and the cages ${place} to ${caged}.`,
    inner > 0 && `The other digits already in ${it} make ${inner}.`,
    outer > 0 && `The digits of those cages outside ${it} make ${outer} so far.`,
    `That leaves ${total} for ${words.cells(cells)}`,
  ];
  return {
    houses: [...houses, ...cages],
    where: `Use the sum of ${name}.`,
    text: sentences.filter(Boolean).join(' '),
  };
}
