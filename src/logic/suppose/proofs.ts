/** The words of the last resort. */
import type { Candidate } from '../../model/bits';
import { range } from '../../model/shape';
import type { Proof } from '../finding';
import type { Grid } from '../grid';
import { type Argument, isSame } from '../step';
import { wouldSettle } from './choices';
import type { Inference } from './trace';
import { argumentOf } from './trace-words';

/** A longer argument has several inferences on a page. */
const MOST_PAGES = 12;

/** A page for each inference. The last, which is the contradiction, is the step's own. */
export function proofByTrace(grid: Grid, assumed: Candidate, trace: readonly Inference[]): Proof {
  const { words } = grid;
  const parts = trace
    .filter((inference) => !isToldByClue(inference))
    .map((inference) => argumentOf(grid, assumed, inference));
  parts[0] = { ...parts[0], text: `Suppose that ${words.being(assumed)}. ${parts[0].text}` };
  const last = parts.pop() as Argument;
  const perPage = Math.ceil(parts.length / MOST_PAGES);
  const branches = range(parts.length && Math.ceil(parts.length / perPage)).map((page) =>
    joined(assumed, parts.slice(page * perPage, (page + 1) * perPage)),
  );
  return {
    ...joined(assumed, [last]),
    ...(branches.length > 0 && { branches }),
    where: `Try the candidates of ${words.cell(assumed.cell)}, and see what follows.`,
    text: `${last.text} So the supposition fails: ${words.removal([assumed])}.`,
    reliesOn: (gone) =>
      trace.some((each) =>
        'choice' in each ? wouldSettle(each.choice, gone) : each.clue.cells.includes(gone.cell),
      ),
  };
}

/** One clue left the cell a single digit, and has said so. */
function isToldByClue(inference: Inference): boolean {
  if (!('choice' in inference && 'cell' in inference.choice && inference.placed)) return false;
  const causes = new Set(inference.losses.map(({ cause }) => cause));
  return causes.size === 1 && 'clue' in inference.losses[0].cause;
}

function joined(assumed: Candidate, parts: readonly Argument[]): Argument {
  const candidates = [assumed, ...parts.flatMap((part) => part.candidates)];
  return {
    text: parts.map(({ text }) => text).join(' '),
    cells: [...new Set([assumed.cell, ...parts.flatMap(({ cells }) => cells)])],
    houses: [...new Set(parts.flatMap(({ houses }) => houses))],
    candidates: candidates.filter(
      (one, at) => at === candidates.findIndex((each) => isSame(one, each)),
    ),
    links: parts.flatMap(({ links }) => links),
  };
}

const NO_STEP_LEFT = 'No step that a person would find leads to a digit from here.';

export function proofBySearch(grid: Grid, truth: Candidate): Proof {
  return {
    cells: [truth.cell],
    candidates: [truth],
    where: NO_STEP_LEFT,
    text: `${NO_STEP_LEFT} The digit that helps most comes from the solver: ${grid.words.being(truth)}.`,
    reliesOn: () => false,
  };
}
