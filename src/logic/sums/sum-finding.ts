/** What a known sum says about its cells, whether a cage or the rule of 45 gave it. */
import { digitsIn, type DigitSet } from '../../model/bits';
import { countOf, listOf } from '../../model/words';
import { cellsHoldOnly, type Finding, type Proof } from '../finding';
import type { Grid } from '../grid';
import { digitsOf, type Candidate } from '../step';
import { fillingsOf, type Sum } from './fillings';

/** How a sum is known. Its text ends in the sum, without a full stop. */
export type Origin = Pick<Proof, 'houses' | 'where' | 'text'>;

/** More are counted, not listed. */
const MAX_LISTED = 6;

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
  const fillings = fillingsOf(grid, sum);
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
  const sums = combinations.map((set) =>
    digitsIn(set)
      .map((digit) => words.digit(digit))
      .join('+'),
  );
  return sums.length > MAX_LISTED
    ? `Their candidates allow ${countOf(sums.length, 'combination')}`
    : `Their candidates allow only ${listOf(sums.sort(), 'or')}`;
}
