import { withClue, withoutClue } from '../../model/clues';
import type { Digits } from '../../model/digits';
import type { Position } from '../../model/position';
import type { Extra } from '../../model/rule';
import { extraKey, type Rules } from '../../model/rules';
import { cage } from '../../model/rules/cage';
import { countdown, deadlineOf, type Limits } from '../../solver/limits';
import { anySolution, listSolutions } from '../../solver/solve';
import { minimize, scattered } from './redundant';
import type { Symmetry } from './symmetry';

/**
 * A rule line is redundant if the puzzle has the same single solution without it. To count the
 * solutions is not enough: under `all-dots`, say, to remove a dot also adds a condition.
 */

export interface RedundantRule {
  readonly clue: Extra;
  /** What must stay of it: the cage without its sum, if only the sum can go. */
  readonly rest?: Extra;
}

export interface RedundantRules {
  /** Each could go alone. To remove several, use `minimizeAll`. */
  readonly found: readonly RedundantRule[];
  /** How many lines the time did not decide. */
  readonly undecided: number;
}

/** A hard line may take this many times its share of the time that is left. */
const MOST_SHARES = 4;

/** @param solution The only one that the puzzle has. */
export function redundantRules(
  rules: Rules,
  givens: Digits,
  solution: Digits,
  timeLimit?: number,
): RedundantRules {
  const deadline = deadlineOf({ timeLimit });
  const found: RedundantRule[] = [];
  let undecided = 0;
  for (const [index, clue] of rules.extras.entries()) {
    const share = Math.min(1, MOST_SHARES / (rules.extras.length - index));
    const limitsLeft = countdown({ timeLimit: (share * (deadline - performance.now())) / 1000 });
    const canBecome = (rest?: Extra): boolean | null =>
      hasOnly(solution, weakened(rules, { clue, rest }), givens, limitsLeft());
    const rest = withoutSum(clue);
    const canLoseSum = rest && canBecome(rest);
    const canGo = rest && !canLoseSum ? canLoseSum : canBecome();
    if (canGo) found.push({ clue });
    else if (canLoseSum) found.push({ clue, rest });
    else if (canGo === null) undecided++;
  }
  return { found, undecided };
}

/** What `minimizeAll` may not take apart. */
export interface Kept {
  readonly symmetry?: Symmetry;
  readonly clues?: readonly Extra[];
}

/**
 * Removes givens, then the sums of cages, and then whole lines, until nothing is redundant. `null`
 * if that is undecided. The puzzle must have one solution.
 */
export function minimizeAll(
  puzzle: Pick<Position, 'rules' | 'givens'>,
  { symmetry, clues = [] }: Kept = {},
  limits?: Limits,
): Pick<Position, 'rules' | 'givens'> | null {
  const limitsLeft = countdown(limits);
  const solution = anySolution(puzzle.rules, puzzle.givens, limitsLeft());
  if (!solution) return null;
  const fixed = new Set(clues.map(extraKey));
  let { rules, givens } = puzzle;
  // A line that has gone may free a clue that was needed, as `all-dots` frees the dots.
  for (let before; before !== rules;) {
    before = rules;
    const fewerGivens = minimize(rules, givens, symmetry, limitsLeft());
    if (!fewerGivens) return null;
    givens = fewerGivens;
    for (const isSum of [true, false]) {
      for (const clue of scattered(rules.extras)) {
        const rest = withoutSum(clue);
        if (isSum !== (rest !== undefined) || fixed.has(extraKey(clue))) continue;
        const fewer = weakened(rules, { clue, rest });
        const canGo = hasOnly(solution, fewer, givens, limitsLeft());
        if (canGo === null) return null;
        if (canGo) rules = fewer;
      }
    }
  }
  return { rules, givens };
}

export function weakened(rules: Rules, { clue, rest }: RedundantRule): Rules {
  const others = withoutClue(rules, clue);
  return rest ? withClue(others, rest) : others;
}

function withoutSum({ kind, number, cells }: Extra): Extra | undefined {
  return kind === cage.name && number !== undefined ? { kind, cells } : undefined;
}

function hasOnly(solution: Digits, rules: Rules, givens: Digits, limits: Limits): boolean | null {
  if (!anySolution(rules, solution)) return false;
  const solutions = listSolutions(rules, givens, 2, { ...limits, near: solution });
  return solutions && solutions.length === 1;
}
