/** What a known sum says about its cells, whether a cage or the rule of 45 gave it. */
import type { Candidate, DigitSet } from '../../model/bits';
import { fillingsOf, spellCombinations, type Sum } from '../../model/primitives/fillings';
import { countOf, listOf } from '../../model/words';
import { cellsHoldOnly, type Finding, type Proof } from '../finding';
import type { Grid } from '../grid';
import { digitsOf } from '../step';

/** How a sum is known. Its text ends in the sum, without a full stop. */
export type Origin = Pick<Proof, 'houses' | 'where' | 'text'>;

/** More are counted, not listed. */
const MAX_LISTED = 6;

/** The sum that is left for the empty ones among the cells. */
export function remainderOf(grid: Grid, cells: readonly number[], total: number): Sum {
  return {
    cells: cells.filter((cell) => grid.isEmpty(cell)),
    total: cells.reduce((rest, cell) => rest - grid.digitAt(cell), total),
  };
}

/** The digit of a lone cell, or else the candidates that are in no way to make up the sum. */
export function findingFromSum(
  grid: Grid,
  sum: Sum,
  kind: Pick<Finding, 'technique' | 'rating'>,
  origin: () => Origin,
): Finding | undefined {
  const { cells, total } = sum;
  const { words } = grid;
  const proof = (ending: string, rest: Pick<Proof, 'candidates' | 'reliesOn'>): Proof => {
    const known = origin();
    return { ...known, ...rest, cells, text: `${known.text}${ending}` };
  };
  if (cells.length === 1) {
    const place = [{ cell: cells[0], digit: total }];
    const prove = (): Proof =>
      proof(`, so ${words.being(place[0])}.`, { candidates: place, reliesOn: () => false });
    return { ...kind, place, prove };
  }
  const fillings = fillingsOf(sum, (cell) => grid.at(cell), grid.geometry);
  if (!fillings) return undefined;
  const { usable, combinations } = fillings;
  if (cells.every((cell, index) => grid.at(cell) === usable[index])) return undefined;
  const remove = cells.flatMap((cell, index) => grid.candidatesIn([cell], ~usable[index]));
  return {
    ...kind,
    remove,
    again: (other) => findingFromSum(other, sum, kind, origin),
    prove: () => {
      return proof(`. ${reasonFor(grid, combinations, remove)}`, {
        candidates: cells.flatMap((cell, index) => grid.candidatesIn([cell], usable[index])),
        reliesOn: cellsHoldOnly(cells),
      });
    },
  };
}

function reasonFor(
  grid: Grid,
  combinations: readonly DigitSet[],
  remove: readonly Candidate[],
): string {
  const removal = grid.words.removal(remove);
  if (combinations.length === 0)
    return `No way to make that sum uses these candidates: ${removal}.`;
  const allowed = describeCombinations(grid, combinations);
  const digits = digitsOf(remove);
  return combinations.some((set) => set & digits)
    ? `${allowed}, and not in every order: ${removal}.`
    : `${allowed}, so none of them is ${grid.words.digits(digits, 'or')}.`;
}

/** As in `Their candidates allow only 1+4 or 2+3`. */
export function describeCombinations({ words }: Grid, combinations: readonly DigitSet[]): string {
  const sums = spellCombinations(combinations, words);
  return sums.length > MAX_LISTED
    ? `Their candidates allow ${countOf(sums.length, 'combination')}`
    : `Their candidates allow only ${listOf(sums, 'or')}`;
}
