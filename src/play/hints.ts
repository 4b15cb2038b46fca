/** What to tell a player who asks for help. This searches, so it runs in the worker. */
import { describeNoSolution } from '../language/checking/search-words';
import type { Hint } from '../logic/hint';
import { pencilledIn } from '../logic/hints/marks';
import { nextSteps, type Truth } from '../logic/hints/next-steps';
import { pagesOf, revealPages, wherePage } from '../logic/hints/pages';
import { changedGivens, wrongEntries } from '../logic/hints/repairs';
import { agreedDigits, studyOf } from '../logic/hints/truth';
import { afterStep, type Step } from '../logic/step';
import { isReveal } from '../logic/suppose/contradiction';
import { isSingle, setOf } from '../model/bits';
import { geometryOf } from '../model/geometry';
import { isSamePosition } from '../model/moves';
import type { Position } from '../model/position';
import { Wording } from '../model/wording';
import { listOf } from '../model/words';
import { countdown, type Limits } from '../solver/limits';
import { findMistakes } from '../solver/mistakes';

export interface HintOptions {
  /** Go on to the next digit even where the marks could hold a single removal. */
  readonly toNextDigit?: boolean;
  /** Pencil in the candidates first, so that one step is enough. */
  readonly pencilsIn?: boolean;
  readonly limits?: Limits;
}

/** Without marks, more than this are hard to keep in mind. */
const MANY = { steps: 3, pages: 12 };
const AMBIGUOUS = 'This puzzle has more than one solution';

/** A hint for the position as it stands. A slip of the player's comes before any step. */
export function findHint(position: Position, options: HintOptions = {}): Hint {
  const { toNextDigit, pencilsIn, limits } = options;
  const { rules, givens, grid } = position;
  const { cells } = geometryOf(rules);
  const changed = cells.filter((cell) => givens[cell] && grid[cell] !== givens[cell]);
  if (changed.length > 0) return changedGivens(position, changed);

  const limitsLeft = countdown(limits);
  const { solutions, route } = studyOf(position, limitsLeft());
  if (solutions.count === 0) return noHint(describeNoSolution(position));
  const mistakes = findMistakes(position, solutions, limitsLeft());
  if (!mistakes || solutions.count === null) return undecided(position);
  if (mistakes.cells.length > 0) return wrongEntries(position, mistakes);
  if (!grid.includes(0)) return noHint('Every cell is filled, and no known rule is broken.');

  const possible = route ? solutions.solution.map(setOf) : agreedDigits(position, limitsLeft);
  if (!possible) return undecided(position);
  if (!cells.some((cell) => grid[cell] === 0 && isSingle(possible[cell]))) {
    return noHint(`${AMBIGUOUS}, and no empty cell is forced: the next digit is a choice.`);
  }
  const truth = { possible, route };
  const start = pencilsIn ? pencilledIn(position, possible) : position;
  const steps = nextSteps(start, truth, toNextDigit);
  const hint = deduction(start, steps, route ? '' : `${AMBIGUOUS}, but they agree on this. `);
  return withOfferOfMarks(hint, start, truth);
}

/** A long hint offers to pencil in the candidates, if that makes it shorter. */
function withOfferOfMarks(hint: Hint, position: Position, truth: Truth): Hint {
  const { steps, pages } = hint;
  if (steps.length <= (pages.length > MANY.pages ? 1 : MANY.steps)) return hint;
  const pencilled = pencilledIn(position, truth.possible);
  if (isSamePosition(pencilled, position) || nextSteps(pencilled, truth).length >= steps.length)
    return hint;
  const text = `${pages[0].text} The next digit is ${steps.length} steps away. Pencil in the candidates to go one step at a time.`;
  return { ...hint, pencilled, pages: pages.with(0, { ...pages[0], text, offer: 'Pencil In' }) };
}

function deduction(position: Position, steps: readonly Step[], remark: string): Hint {
  const words = new Wording(position);
  const { place, remove } = steps[steps.length - 1];
  const entries = place.map(({ cell, digit }) => `${words.digit(digit)} in ${words.cell(cell)}`);
  const [first, ...rest] = isReveal(steps[0])
    ? revealPages(steps[0], words)
    : [wherePage(steps[0], geometryOf(position.rules)), ...pagesOf(steps, { byLink: true })];
  return {
    pages: [{ ...first, text: `${remark}${first.text}` }, ...rest],
    steps,
    outcome: steps.reduce(afterStep, position),
    message: place.length > 0 ? `Entered ${listOf(entries)}.` : `Removed ${words.losses(remove)}.`,
  };
}

function undecided({ rules: { unknown = [], words } }: Position): Hint {
  if (words)
    return noHint(
      'This puzzle has rules in words that cannot be checked, so no hint can be trusted.',
    );
  const cause =
    unknown.length > 0
      ? `This puzzle has a rule that is not known here (${listOf(unknown)})`
      : 'The search for a solution reached its time limit';
  return noHint(`${cause}, so no hint can be trusted.`);
}

function noHint(message: string): Hint {
  return { pages: [], steps: [], message };
}
