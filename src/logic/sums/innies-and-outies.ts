import { capitalised } from '../../model/words';
import type { Finding, Technique } from '../finding';
import type { Grid } from '../grid';
import { houseList } from '../words';
import { areasOf, type Area } from './areas';
import { remainderOf, type Sum } from './fillings';
import { findingFromSum, type Origin } from './sum-finding';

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
  const { whole, cages, innies, outies } = area;
  const caged = cages.reduce((sum, cage) => sum + cage.sum, 0);
  const filledIn = (cells: readonly number[]): number => -remainderOf(grid, cells, 0).total;
  const [inner, outer] = [filledIn(innies), filledIn(outies)];
  const sum = isInside
    ? remainderOf(grid, innies, whole - caged + outer)
    : remainderOf(grid, outies, caged + inner - whole);
  const kind = { technique: isInside ? 'Innies' : 'Outies', rating };
  return findingFromSum(grid, sum, kind, () => originOf(grid, area, sum, { caged, inner, outer }));
}

/** `inner` and `outer` are the sums of the digits that the innies and the outies already hold. */
function originOf(
  { words }: Grid,
  { houses, whole, cages, outies }: Area,
  { cells, total }: Sum,
  { caged, inner, outer }: Record<'caged' | 'inner' | 'outer', number>,
): Origin {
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
