/** The searches behind a hint. */
import { LRUCache } from 'lru-cache';
import { allDigits, setOf, type DigitSet } from '../../model/bits';
import { remembered } from '../../model/memo';
import { type Position, puzzleKey } from '../../model/position';
import { solveGivens } from '../../solver/givens';
import type { Limits } from '../../solver/limits';
import { anySolution, type Solutions } from '../../solver/solve';
import { openCells } from '../givens/open-cells';
import { Route } from './route';

/** What follows from the givens alone. */
interface Study {
  readonly solutions: Solutions;
  readonly route?: Route;
}

/** A player asks for many hints in one puzzle, so the latest is remembered. */
const routes = new LRUCache<string, Route>({ max: 1 });

export function studyOf(position: Position, limits: Limits): Study {
  const { rules, symbols, givens } = position;
  const solutions = solveGivens(rules, givens, limits);
  if (solutions.count !== 1) return { solutions };
  const key = `${puzzleKey(position)} ${symbols.join()}`;
  return {
    solutions,
    route: remembered(routes, key, () => new Route(position, solutions.solution)),
  };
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
