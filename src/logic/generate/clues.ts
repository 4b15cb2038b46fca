import { countEmpty, type Digits } from '../../model/digits';
import { startOf } from '../../model/position';
import type { Rules } from '../../model/rules';
import { shuffled, type Random } from '../random';
import { isAtMost } from '../rating';
import type { Level } from '../scale';
import { removeIfRedundant, without } from '../givens/redundant';
import { symmetricSets } from '../givens/symmetry';
import type { Plan } from './plan';

type Sets = readonly (readonly number[])[];

/** A clue stays if it takes more guesses than this to show that it is not needed. */
const BOUNDS = { maxGuesses: 100, timeLimit: Infinity };
/** How often a puzzle with too many clues gets a few back, to lose others in their place. */
const EXCHANGES = 30;
const SETS_PER_EXCHANGE = 2;

export function countClues(digits: Digits): number {
  return digits.length - countEmpty(digits);
}

/** Givens whose only solution is this one. They may miss the plan's level and number of clues. */
export function pickClues(rules: Rules, solution: Digits, plan: Plan, random: Random): Digits {
  const { level, clues } = plan;
  const sets = symmetricSets(rules.shape.size, plan.symmetry);
  const { min, max } = {
    min: clues?.min ?? 0,
    max: Math.min(clues?.max ?? Infinity, solution.length - 1),
  };
  const enough = clues ? min + Math.floor(random() * (max - min + 1)) : 0;
  const thinOut = (start: Digits): Digits => {
    const puzzle = start.slice();
    let count = countClues(puzzle);
    for (const cells of shuffled(sets, random)) {
      if (puzzle[cells[0]] === 0 || count <= enough || count - cells.length < min) continue;
      if (removeIfRedundant(rules, puzzle, cells, solution, BOUNDS)) count -= cells.length;
    }
    return puzzle;
  };
  const emptySets = (puzzle: Digits): Sets => sets.filter(([cell]) => puzzle[cell] === 0);

  let puzzle = thinOut(solution);
  for (let round = 0; round < EXCHANGES && countClues(puzzle) > max; round++) {
    const stayEmpty = shuffled(emptySets(puzzle), random).slice(SETS_PER_EXCHANGE);
    const other = thinOut(without(solution, stayEmpty.flat()));
    if (countClues(other) <= countClues(puzzle)) puzzle = other;
  }
  // Classic puzzles of each level are common. Larger or stricter ones come out too hard.
  if (!level || plan.isClassic) return puzzle;
  return clearUpTo(level, rules, solution, shuffled(emptySets(puzzle), random));
}

/** Clears as many of the sets as the level allows. Trying them by halves saves most ratings. */
function clearUpTo(level: Level, rules: Rules, puzzle: Digits, sets: Sets): Digits {
  const cleared = without(puzzle, sets.flat());
  if (isAtMost(level, startOf(cleared, rules))) return cleared;
  if (sets.length <= 1) return puzzle;
  const half = sets.length >> 1;
  const first = clearUpTo(level, rules, puzzle, sets.slice(0, half));
  return clearUpTo(level, rules, first, sets.slice(half));
}
