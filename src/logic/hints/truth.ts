/** The searches behind a hint. */
import { allDigits, setOf, type DigitSet } from '../../model/bits';
import { toLine } from '../../model/digits';
import type { Position } from '../../model/position';
import { rulesKey } from '../../model/rules';
import type { Limits } from '../../solver/limits';
import { anySolution, solve, type Solutions } from '../../solver/solve';
import { openCells } from '../setting/open-cells';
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
  const { rules, grid } = position;
  const open = openCells(rules, grid, limitsLeft());
  const solution = anySolution(rules, grid, limitsLeft());
  if (!open || !solution) return null;
  const possible = Array.from(solution, setOf);
  for (const cell of open) possible[cell] = allDigits(rules.shape.size);
  return possible;
}
