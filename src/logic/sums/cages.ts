/** Techniques for a cage: any constraint whose cells differ and have a sum. */
import { digitsIn, setOf } from '../../model/bits';
import type { Geometry } from '../../model/geometry';
import { oncePer } from '../../model/memo';
import { fillingsOf, type Sum } from '../../model/primitives/fillings';
import type { Group } from '../../model/rule';
import { capitalised } from '../../model/words';
import { cellsHoldOnly, type Finding, type Technique } from '../finding';
import type { Grid } from '../grid';
import { cellsOf, digitsOf } from '../step';
import { describeCombinations, findingFromSum, remainderOf, type Origin } from './sum-finding';

export interface Cage extends Group {
  readonly total: number;
}

/** Small cages first, as they are the easiest to work out. */
export const cagesOf = oncePer(({ constraints }: Geometry): Cage[] =>
  constraints
    .flatMap(({ name, cells, sum }) =>
      sum === undefined ? [] : { kind: 'cage', name, cells, total: sum },
    )
    .sort((a, b) => a.cells.length - b.cells.length),
);

/** The last empty cell of a cage. */
export function cageRemainder(rating: number): Technique {
  const kind = { technique: 'Cage Remainder', rating };
  return inSomeCage((grid, cage, rest) =>
    rest.cells.length === 1
      ? findingFromSum(grid, rest, kind, () => originOf(grid, cage, rest))
      : undefined,
  );
}

/** Candidates that are in no way to fill their cage. */
export function cageCombination(rating: number): Technique {
  const kind = { technique: 'Cage Combination', rating };
  return inSomeCage((grid, cage, rest) =>
    findingFromSum(grid, rest, kind, () => originOf(grid, cage, rest)),
  );
}

/** A digit that a cage cannot do without leaves the cells that see all its places there. */
export function cagePointing(rating: number): Technique {
  return inSomeCage((grid, cage, rest) => pointingFrom(grid, cage, rest, rating));
}

function pointingFrom(grid: Grid, cage: Cage, rest: Sum, rating: number): Finding | undefined {
  const { cells } = rest;
  const combinations = fillingsOf(rest, (cell) => grid.at(cell), grid.geometry)?.combinations ?? [
    0,
  ];
  const certain = combinations.reduce((all, set) => all & set);
  const remove = digitsIn(certain).flatMap((digit) =>
    grid.seeing(cellsOf(grid.candidatesIn(cells, setOf(digit))), digit),
  );
  if (remove.length === 0) return undefined;
  return {
    technique: 'Cage Pointing',
    rating,
    remove,
    again: (other) => pointingFrom(other, cage, rest, rating),
    prove: () => {
      const { words } = grid;
      const origin = originOf(grid, cage, rest);
      const digits = digitsOf(remove);
      return {
        ...origin,
        cells,
        candidates: grid.candidatesIn(cells, digits),
        text:
          `${origin.text}. ${describeCombinations(grid, combinations)}. ` +
          `So the cage needs ${words.digits(digits)}, and no cell that sees all of a digit's ` +
          `places there can hold it: ${words.removal(remove)}.`,
        reliesOn: cellsHoldOnly(cells),
      };
    },
  };
}

function inSomeCage(find: (grid: Grid, cage: Cage, rest: Sum) => Finding | undefined): Technique {
  return (grid) => {
    for (const cage of cagesOf(grid.geometry)) {
      const rest = remainderOf(grid, cage.cells, cage.total);
      const finding = rest.cells.length > 0 && find(grid, cage, rest);
      if (finding) return finding;
    }
    return undefined;
  };
}

function originOf({ words }: Grid, cage: Cage, { cells, total }: Sum): Origin {
  const text =
    cells.length === cage.cells.length
      ? `${capitalised(cage.name)} is made up of ${words.cells(cells)}`
      : `${capitalised(cage.name)} has ${cage.total - total} so far, which leaves ${total} for ${words.cells(cells)}`;
  return { houses: [cage], where: `Look at ${cage.name}.`, text };
}
