import {
  type Candidate,
  countBits,
  type DigitSet,
  digitsIn,
  isSingle,
  setOf,
} from '../../model/bits';
import { remembered } from '../../model/memo';
import type { Cells } from '../../model/primitives/primitive';
import { type Clue } from '../clues/clue';
import type { Holding } from '../clues/clue-words';
import { type Sets, setsOf } from '../clues/ways';
import { Grid } from '../grid';
import { isSame } from '../step';
import { type Demand, optionsOf } from './choices';
import type { Consequence, Narrowing } from './consequences';

/** The part of an assumption's consequences that its contradiction needs, each with its reasons. */

/** A candidate that was there before the assumption, and what took it away. */
export interface Loss {
  readonly candidate: Candidate;
  readonly cause: Consequence;
}

/** A digit is forced, or there is none to force. */
export interface ByChoice {
  readonly choice: Demand;
  readonly placed?: Candidate;
  readonly losses: readonly Loss[];
}

/** A clue rules candidates out, or cannot hold. */
export interface ByClue {
  readonly clue: Clue;
  /** What the assumption has made of its cells. */
  readonly premises: readonly Holding[];
  readonly losses: readonly Loss[];
  readonly barred: readonly Candidate[];
}

export type Inference = ByChoice | ByClue;

/** Works back from the contradiction, which comes last in the result. */
export function traceBack(
  grid: Grid,
  events: readonly Consequence[],
  impossible: Demand | Narrowing,
): Inference[] {
  /** With the candidates that each is needed to take away. */
  const needed = new Map<Consequence, Candidate[]>();
  const need = (event: Consequence): Candidate[] =>
    remembered(needed, event, (): Candidate[] => []);
  const lossOf = (candidate: Candidate, known?: Consequence): Loss => {
    const cause = known ?? events[events.findIndex((event) => takesAway(grid, event, candidate))];
    if (!need(cause).some((each) => isSame(each, candidate))) need(cause).push(candidate);
    return { candidate, cause };
  };
  const byChoice = (choice: Demand, placed?: Candidate): ByChoice => {
    const lost = optionsOf(grid, choice).filter((option) => !placed || !isSame(option, placed));
    // Where a clue settles a cell, it is simplest to credit the clue with all of it.
    const clue =
      placed && 'cell' in choice ? events.find((each) => settles(each, placed)) : undefined;
    return { choice, placed, losses: lost.map((option) => lossOf(option, clue)) };
  };
  const byClue = (event: Narrowing, earlier: readonly Consequence[]): ByClue => {
    const barred = need(event);
    const premises = changesBehind(grid, event, barred);
    const losses = premises.flatMap(({ cell, digits }) => {
      const placing = earlier.find((each) => 'placed' in each && each.placed.cell === cell);
      if (placing) need(placing);
      return placing ? [] : grid.candidatesIn([cell], ~digits).map((gone) => lossOf(gone));
    });
    return { clue: event.clue, premises, losses, barred };
  };
  const trace = ['clue' in impossible ? byClue(impossible, events) : byChoice(impossible)];
  for (let index = events.length - 1; index > 0; index--) {
    const event = events[index];
    if (!needed.has(event)) continue;
    if ('clue' in event) trace.unshift(byClue(event, events.slice(0, index)));
    else if (event.choice) trace.unshift(byChoice(event.choice, event.placed));
  }
  return trace;
}

function settles(event: Consequence, { cell, digit }: Candidate): boolean {
  if ('placed' in event) return false;
  const at = event.clue.cells.indexOf(cell);
  return event.left?.[at] === setOf(digit) && event.before[at] !== setOf(digit);
}

function takesAway(grid: Grid, event: Consequence, candidate: Candidate): boolean {
  if ('placed' in event) return grid.excludes(event.placed, candidate);
  const at = event.clue.cells.indexOf(candidate.cell);
  return at >= 0 && (event.before[at] & ~(event.left?.[at] ?? 0) & setOf(candidate.digit)) !== 0;
}

/** Whether what is left of some cells lacks the candidates. Without any, nothing may be left. */
export function bars(left: Sets | undefined, cells: Cells, barred: readonly Candidate[]): boolean {
  if (!left) return true;
  return (
    barred.length > 0 &&
    barred.every(({ cell, digit }) => !(left[cells.indexOf(cell)] & setOf(digit)))
  );
}

/** Gives the clue's cells back the candidates that the assumption took, wherever that does no harm. */
function changesBehind(
  grid: Grid,
  { clue, before }: Narrowing,
  barred: readonly Candidate[],
): Holding[] {
  const { cells } = clue;
  const original = setsOf(grid, clue);
  let kept = before;
  const giveBack = (at: number, digits: DigitSet): void => {
    if (!(digits & ~kept[at])) return;
    const wider = kept.with(at, kept[at] | digits);
    if (bars(clue.ways.narrow(wider), cells, barred)) kept = wider;
  };
  const order = [...cells.keys()].sort((a, b) => countBits(before[b]) - countBits(before[a]));
  for (const at of order) giveBack(at, original[at]);
  for (const at of order.filter((one) => !isSingle(kept[one])))
    for (const digit of digitsIn(original[at])) giveBack(at, setOf(digit));
  return cells.flatMap((cell, at) => (kept[at] === original[at] ? [] : { cell, digits: kept[at] }));
}
