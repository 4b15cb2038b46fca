import type { Digits } from '../model/digits';
import { geometryOf } from '../model/geometry';
import { isClassic, type Rules } from '../model/rules';
import { searchClassic } from './classic/search';
import { searchGeneral } from './general/search';
import { deadlineOf, type Limits, type Query, type Visit } from './limits';

/**
 * How many solutions a grid has, where 2 stands for more than one. `null` is undecided: the search
 * reached its limits, or a rule is unknown. `differs` is the first cell in which two solutions
 * differ, with their digits there in ascending order.
 */
export type Solutions =
  | { count: null }
  | { count: 0 }
  | { count: 1; solution: Digits }
  | { count: 2; solution: Digits; differs: { cell: number; digits: readonly [number, number] } };

/** Solves a grid and proves whether the solution is unique. A grid that breaks a rule has none. */
export function solve(rules: Rules, digits: Digits, limits: Limits = {}): Solutions {
  const found = listSolutions(rules, digits, 2, limits);
  // Rules in words may add a rule or replace one, so only a single solution means anything.
  if (!found || (rules.words && found.length !== 1)) return { count: null };
  if (found.length === 0) return { count: 0 };
  if (found.length === 1) return { count: 1, solution: found[0] };
  const [solution, other] = found;
  const cell = solution.findIndex((digit, index) => digit !== other[index]);
  const [a, b] = [solution[cell], other[cell]];
  return { count: 2, solution, differs: { cell, digits: a < b ? [a, b] : [b, a] } };
}

/** Some solution; `false` if there is none, and `null` if that is undecided. */
export function anySolution(
  rules: Rules,
  digits: Digits,
  query: Query = {},
): Digits | false | null {
  let found: Digits | false = false;
  const isDecided = search(rules, digits, query, (solution) => {
    found = solution();
    return false;
  });
  return isDecided ? found : null;
}

/** The first solutions, up to `most`; `null` if the search is undecided. */
export function listSolutions(
  rules: Rules,
  digits: Digits,
  most: number,
  query: Query = {},
): Digits[] | null {
  const found: Digits[] = [];
  return search(rules, digits, query, (solution) => found.push(solution()) < most) ? found : null;
}

/** Reading the clock for every solution would slow the band solver down. */
const SOLUTIONS_PER_CLOCK_CHECK = 4096;

/**
 * Counts solutions, up to `most`. Unless `exact`, `count` is a lower bound: there are more than
 * `most`, or the search is undecided.
 */
export function countSolutions(
  rules: Rules,
  digits: Digits,
  most: number,
  limits: Limits = {},
): { count: number; exact: boolean } {
  const deadline = deadlineOf(limits);
  let count = 0;
  let goesOn = true;
  const decided = search(rules, digits, limits, () => {
    const isLate = ++count % SOLUTIONS_PER_CLOCK_CHECK === 0 && performance.now() > deadline;
    return (goesOn = count <= most && !isLate);
  });
  return { count: Math.min(count, most), exact: decided && goesOn };
}

/** Calls `visit` for each solution until it returns false. False if the search is undecided. */
function search(rules: Rules, digits: Digits, query: Query, visit: Visit): boolean {
  const cells = rules.shape.size ** 2;
  if (digits.length !== cells) {
    throw new RangeError(`The grid has ${digits.length} cells, not ${cells}.`);
  }
  if (rules.unknown?.length) return false;
  if (!isClassic(rules)) return searchGeneral(geometryOf(rules), digits, query, visit);
  searchClassic(digits, query, visit);
  return true;
}
