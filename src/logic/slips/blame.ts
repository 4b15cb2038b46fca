import { fewestThat } from '../../model/breaches';
import { constraintsFrom } from '../../model/constraint';
import type { Digits } from '../../model/digits';
import type { Extra } from '../../model/rule';
import { hasUncheckedRules, type Rules } from '../../model/rules';
import { countdown, type Limits } from '../../solver/limits';
import { listSolutions } from '../../solver/solve';
import { isOddCage, type Mend, mendsOf } from './mends';

/** Finds the clues that keep a puzzle from having a solution. It never blames a given. */

/** A clue without which the puzzle has a solution. */
export interface Suspect {
  readonly clue: Extra;
  /** Each gives a solution too. */
  readonly mends: readonly Mend[];
  /** Each of the mends gives exactly one. */
  readonly isProper: boolean;
}

/** All that it says has been proved by a search that ran to its end. */
export type Blame =
  | {
      readonly kind: 'suspects';
      /** The likeliest first. */
      readonly suspects: readonly Suspect[];
      /** How many less likely ones are left out. */
      readonly others: number;
    }
  /** With the givens, these have no solution even if all other clues go. */
  | { readonly kind: 'together'; readonly clues: readonly Extra[] };

const MOST_SUSPECTS = 4;
const MOST_TOGETHER = 6;
const MOST_MENDS = 3;
/** In seconds. Less than a search for solutions gets, as Check Solution waits for both. */
const TIME_LIMIT = 3;
/** A clash that takes more guesses to prove is none that a person could see. */
const GUESSES_FOR_CLASH = 200;

/**
 * For a puzzle that has no solution. Undefined if its givens have none even without the clues, if
 * too many clues take part, or if time runs out before each has been tried.
 */
export function findBlame(rules: Rules, givens: Digits, limits: Limits = {}): Blame | undefined {
  if (rules.extras.length === 0 || hasUncheckedRules(rules)) return undefined;
  const left = countdown({ ...limits, timeLimit: limits.timeLimit ?? TIME_LIMIT });
  const count: Counter = (extras, most, maxGuesses = limits.maxGuesses) => {
    const query = { ...left(), maxGuesses };
    // A search that needs no guess never looks at the clock.
    if ((query.timeLimit ?? 0) <= 0) return undefined;
    return listSolutions({ ...rules, extras }, givens, most, query)?.length;
  };
  if (!count([], 1)) return undefined;

  const clues: Extra[] = [];
  for (const clue of rules.extras) {
    const found = count(
      rules.extras.filter((other) => other !== clue),
      1,
    );
    if (found === undefined) return undefined;
    if (found > 0) clues.push(clue);
  }
  const suspects = clues.map((clue) => withMends(clue, rules, count));
  const likely = suspects.toSorted((a, b) => likelihood(b) - likelihood(a));
  const listing = (shown: Suspect[]): Blame => {
    return { kind: 'suspects', suspects: shown, others: clues.length - shown.length };
  };
  if (clues.length > 0 && clues.length <= MOST_SUSPECTS) return listing(likely);
  // Without time for every mend, the choice among many suspects would be by chance.
  if (count([], 1) === undefined) return undefined;
  const proper = likely.filter(({ isProper }) => isProper);
  if (proper.length > 0 && proper.length <= MOST_SUSPECTS) return listing(proper);
  // Every clash has all the suspects in it.
  const together = clues.length <= MOST_TOGETHER ? fewestThatClash(rules, count) : rules.extras;
  if (together.length <= MOST_TOGETHER) return { kind: 'together', clues: together };
  return clues.length > 0 ? listing(likely.slice(0, MOST_SUSPECTS)) : undefined;
}

/** How many solutions the givens have under these clues, up to `most`. Undefined if undecided. */
type Counter = (extras: readonly Extra[], most: number, maxGuesses?: number) => number | undefined;

/** The puzzle that was meant had one solution, so mends that give just one go before all others. */
function withMends(clue: Extra, rules: Rules, count: Counter): Suspect {
  let loose: Mend[] = [];
  for (const mends of mendsOf(clue, rules)) {
    const counts = mends.map((mend) =>
      count(
        rules.extras.map((one) => (one === clue ? mend.clue : one)),
        2,
      ),
    );
    const giving = (solutions: number): Mend[] =>
      mends.filter((_, at) => counts[at] === solutions).slice(0, MOST_MENDS);
    if (counts.includes(1)) return { clue, mends: giving(1), isProper: true };
    if (loose.length === 0) loose = giving(2);
    // Another sum would leave the cage's odd shape unexplained.
    if (loose.length > 0 && isOddCage(clue, clue.cells, rules)) break;
  }
  return { clue, mends: loose, isProper: false };
}

function likelihood({ mends, isProper }: Suspect): number {
  return Number(isProper) + Number(mends.length > 0);
}

function fewestThatClash(rules: Rules, count: Counter): Extra[] {
  // A rule such as `all-dots` asks more once a dot has gone, and that clash is not the puzzle's.
  const asksNoMore = (extras: readonly Extra[]): boolean =>
    extras.every(
      (one) =>
        one.cells.length > 0 ||
        constraintsFrom(one, { ...rules, extras }).length === constraintsFrom(one, rules).length,
    );
  return fewestThat(
    (extras) => asksNoMore(extras) && count(extras, 1, GUESSES_FOR_CLASH) === 0,
    rules.extras,
  );
}
