import { digitsIn, isSingle, setOf, type DigitSet } from '../model/bits';
import { candidatesAt } from '../model/candidates';
import { hasConflict } from '../model/conflicts';
import { countEmpty, type Digits } from '../model/digits';
import { CELLS, NINE } from '../model/houses';
import type { Position } from '../model/position';
import type { Step } from './step';
import { findMistakes } from '../solver/blame';
import { solveClassic as solve } from '../solver/classic/solve';
import { apply, toStep, type Reliance } from './finding';
import { Grid } from './grid';
import { climbLadder } from './ladder';
import { contradiction } from './techniques/contradiction';

/** What to tell a player who asks for help. */
export type Advice =
  | { readonly kind: 'solved' }
  /** A digit stands twice in a house. */
  | { readonly kind: 'conflict' }
  /** The givens have no solution. */
  | { readonly kind: 'no-solution' }
  /** These entries are in no solution. */
  | { readonly kind: 'mistake'; readonly cells: readonly number[] }
  /** The marks of these cells have lost the true digit. */
  | { readonly kind: 'lost-mark'; readonly cells: readonly number[] }
  /** Applying the steps changes the position. `ambiguous`: the givens have several solutions. */
  | { readonly kind: 'steps'; readonly steps: readonly Step[]; readonly ambiguous: boolean }
  /** The solutions agree on no empty cell. */
  | { readonly kind: 'ambiguous' };

interface ProvenStep {
  readonly step: Step;
  readonly reliesOn: Reliance;
}

/** A hint for the position as it stands. An empty cell without marks has all its candidates. */
export function nextSteps({ givens, grid, marks }: Position): Advice {
  if (hasConflict(NINE, grid)) return { kind: 'conflict' };
  if (countEmpty(grid) === 0) return { kind: 'solved' };
  const solutions = solve(givens);
  if (solutions.count === 0) return { kind: 'no-solution' };
  const mistakes = findMistakes(givens, grid, solutions).cells;
  if (mistakes.length > 0) return { kind: 'mistake', cells: mistakes };

  const ambiguous = solutions.count > 1;
  const possible = ambiguous ? possibleDigits(grid) : solutions.solution.map(setOf);
  const empty = CELLS.filter((cell) => grid[cell] === 0);
  const lost = empty.filter((cell) => marks[cell] && !(marks[cell] & possible[cell]));
  if (lost.length > 0) return { kind: 'lost-mark', cells: lost };
  if (!empty.some((cell) => isSingle(possible[cell]))) return { kind: 'ambiguous' };

  // Marks that leave out one of several solutions are a preference, and prove nothing.
  const trusted = marks.map((set, cell) => set && set | possible[cell]);
  const steps = stepsToProgress(Grid.of(grid, trusted), marks, possible, !ambiguous);
  return { kind: 'steps', steps, ambiguous };
}

/** Each cell's digits over all the solutions. */
function possibleDigits(digits: Digits): DigitSet[] {
  const possible = CELLS.map(() => 0);
  for (const cell of CELLS.filter((each) => digits[each] === 0)) {
    for (const digit of digitsIn(candidatesAt(NINE, digits, cell) & ~possible[cell])) {
      const solutions = solve(digits.map((value, each) => (each === cell ? digit : value)));
      if (solutions.count === 0) continue;
      solutions.solution.forEach((value, each) => (possible[each] |= setOf(value)));
    }
  }
  return possible;
}

function stepsToProgress(
  grid: Grid,
  marks: readonly DigitSet[],
  possible: readonly DigitSet[],
  hasOneSolution: boolean,
): Step[] {
  const taken: ProvenStep[] = [];
  for (;;) {
    const finding = climbLadder(grid, hasOneSolution) ?? contradiction(grid, possible);
    const proof = finding.prove();
    const step = toStep(finding, proof);
    taken.push({ step, reliesOn: proof.reliesOn });
    if (step.place.length > 0) return neededByLast(taken);
    if (taken.length === 1 && step.remove.every(({ cell }) => marks[cell])) return [step];
    apply(grid, finding);
  }
}

/** The last step, after those whose removals it relies on, directly or through others. */
function neededByLast(taken: readonly ProvenStep[]): Step[] {
  const [last, ...earlier] = [...taken].reverse();
  const needed = [last];
  for (const each of earlier) {
    if (needed.some(({ reliesOn }) => each.step.remove.some(reliesOn))) needed.unshift(each);
  }
  return needed.map(({ step }) => step);
}
