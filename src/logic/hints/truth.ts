/** The searches behind a hint. */
import { setOf, type DigitSet } from '../../model/bits';
import { toLine, type Digits } from '../../model/digits';
import type { Position } from '../../model/position';
import { rulesKey } from '../../model/rules';
import type { Limits } from '../../solver/limits';
import { anySolution, solve, type Solutions } from '../../solver/solve';
import { Grid } from '../grid';
import { Route } from './route';

/** What follows from the givens alone. */
interface Study {
  readonly solutions: Solutions;
  readonly route?: Route;
}

/** A player asks for many hints in one puzzle, so the latest is remembered. */
let latest: { key: string; study: Study } | undefined;

export function studyOf(position: Position, limits: Limits): Study {
  const { rules, symbols, givens } = position;
  const key = `${toLine(givens)} ${symbols.join()} ${rulesKey(rules)}`;
  if (latest?.key === key) return latest.study;
  const solutions = solve(rules, givens, limits);
  if (solutions.count === null) return { solutions };
  const route = solutions.count === 1 ? new Route(position, solutions.solution) : undefined;
  latest = { key, study: { solutions, route } };
  return latest.study;
}

/**
 * For a position that can be completed in several ways: the digit of each cell on which they all
 * agree, and every digit for the others. `null` if that is undecided.
 */
export function agreedDigits(position: Position, limitsLeft: () => Limits): DigitSet[] | null {
  const { rules, grid: digits } = position;
  const grid = Grid.of(position);
  const first = anySolution(rules, digits, limitsLeft());
  if (!first) return null;
  const possible = Array.from(first, setOf);
  const differFrom = (other: Digits): void =>
    other.forEach((digit, cell) => {
      if (digit !== first[cell]) possible[cell] = grid.geometry.allDigits;
    });
  for (const { cell, digit } of grid.candidatesIn(grid.geometry.cells)) {
    if (possible[cell] & setOf(digit)) continue;
    const other = anySolution(rules, digits.with(cell, digit), limitsLeft());
    if (other === null) return null;
    if (other) differFrom(other);
  }
  return possible;
}
