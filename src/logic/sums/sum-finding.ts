/** What a known sum says about its cells, whether a cage or the rule of 45 gave it. */
import { digitsIn, setOf, type DigitSet } from '../../model/bits';
import { countOf, listOf } from '../../model/words';
import { cellsHoldOnly, type Finding, type Proof } from '../finding';
import type { Grid } from '../grid';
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
      const digits = combinations.reduce((all, set) => all | set, 0);
      const isPlain = cells.every((cell, index) => usable[index] === (grid.at(cell) & digits));
      const reason = isPlain
        ? `${describeCombinations(grid, combinations)}. So remove ${words.digits(remove.reduce((set, { digit }) => set | setOf(digit), 0))} from those cells.`
        : `Some of their candidates are in no way to make that sum: ${words.removal(remove)}.`;
      return proof(`. ${reason}`, {
        candidates: cells.flatMap((cell, index) => grid.candidatesIn([cell], usable[index])),
        reliesOn: cellsHoldOnly(cells),
      });
    },
  };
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
