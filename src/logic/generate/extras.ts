import { solve } from '../../solver/solve';
import { isSolved } from '../../model/breaches';
import { geometryOf } from '../../model/geometry';
import { type Position, startOf } from '../../model/position';
import type { Extra, Rule } from '../../model/rule';
import { inOrder, ruleOf, type Rules } from '../../model/rules';
import { type Random, shuffled } from '../random';
import { isAtMost } from '../rating';
import { pickClues } from './clues';
import type { Plan } from './plan';
import type { Filled } from './solution';

/** Makes a puzzle whose lines, dots or other clues take the place of most givens. */

/** A clue stays if it takes more guesses than this to show that it is not needed. */
const BOUNDS = { maxGuesses: 2000, timeLimit: Infinity };

/**
 * Starts from a grid that is full of true clues. It takes away the givens that those make needless,
 * and then the clues that the puzzle can spare. Nothing if it could spare a whole kind of them.
 */
export function puzzleWithExtras(
  { rules, solution }: Filled,
  extras: readonly Extra[],
  plan: Plan,
  random: Random,
): Position | undefined {
  const { level = 'hard', families } = plan;
  const withOnly = (some: readonly Extra[]): Rules => ({
    ...rules,
    extras: inOrder([...rules.extras, ...some]),
  });
  const isIn = (family: readonly Rule[], extra: Extra): boolean => family.includes(ruleOf(extra));
  const hasEachKind = (some: readonly Extra[]): boolean =>
    families.every((family) => some.some((extra) => isIn(family, extra)));
  // Where all dots are given, taking one away makes the puzzle false.
  const isTrue = (some: readonly Extra[]): boolean =>
    isSolved(geometryOf(withOnly(some)), solution);
  if (!hasEachKind(extras)) return undefined;

  let kept = extras.toSorted((a, b) => a.cells[0] - b.cells[0]);
  const givens = pickClues(withOnly(kept), solution, { ...plan, level }, random);
  const countWith = (some: readonly Extra[]): number | null =>
    solve(withOnly(some), givens, BOUNDS).count;
  if (countWith([]) === 1) return undefined;
  // Short clues go first, as long ones make the better puzzle.
  for (const extra of shuffled(kept, random).sort((a, b) => a.cells.length - b.cells.length)) {
    const others = kept.filter((other) => other !== extra);
    const canGo =
      hasEachKind(others) &&
      isTrue(others) &&
      countWith(others) === 1 &&
      isAtMost(level, startOf(givens, withOnly(others)));
    if (canGo) kept = others;
  }
  const isNeeded = (family: readonly Rule[]): boolean => {
    const others = kept.filter((extra) => !isIn(family, extra));
    return !isTrue(others) || countWith(others) === 2;
  };
  return families.every(isNeeded) ? startOf(givens, withOnly(kept)) : undefined;
}
