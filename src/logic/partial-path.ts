import { countBits, isSingle } from '../model/bits';
import type { Position } from '../model/position';
import { Wording } from '../model/wording';
import { countOf } from '../model/words';
import { deadlineOf, DEFAULT_TIME_LIMIT } from '../solver/limits';
import { apply, toStep } from './finding';
import {
  isDecided,
  possibleIn,
  trueCandidates,
  type TrueCandidates,
} from './givens/true-candidates';
import { Grid } from './grid';
import { climbLadder } from './ladder';
import type { Step } from './step';
import { contradiction } from './suppose/contradiction';

/** How far logic gets in a puzzle that has several solutions. */
export interface PartialPath {
  /** Each holds in every solution. */
  readonly steps: readonly Step[];
  /** Where they stop, and why. */
  readonly reason: string;
}

/** More open cells than this are only counted. */
const MOST_NAMED = 4;

export function partialPath(position: Position, timeLimit = DEFAULT_TIME_LIMIT): PartialPath {
  const deadline = deadlineOf({ timeLimit });
  const truth = trueCandidates(position.rules, position.givens, timeLimit / 2);
  const possible = possibleIn(truth);
  const grid = Grid.ofGivens(position);
  const steps: Step[] = [];
  const emptyCells = (): number[] => grid.geometry.cells.filter((cell) => grid.isEmpty(cell));
  const isForced = (cell: number): boolean => isSingle(possible[cell]);
  // No technique can remove a true candidate, and to try them all takes long.
  while (emptyCells().some((cell) => isForced(cell) || grid.at(cell) & ~possible[cell])) {
    if (performance.now() > deadline)
      return {
        steps,
        reason: `The time ran out with ${countOf(emptyCells().length, 'cell')} empty.`,
      };
    const finding =
      climbLadder(grid, false) ?? (emptyCells().some(isForced) && contradiction(grid, possible));
    if (!finding) break;
    steps.push(toStep(grid, finding));
    apply(grid, finding);
  }
  return { steps, reason: describeStop(position, emptyCells(), truth) };
}

function describeStop(position: Position, empty: readonly number[], truth: TrueCandidates): string {
  const words = new Wording(position);
  const choices = empty
    .filter((cell) => countBits(truth.found[cell]) > 1 && !truth.undecided[cell])
    .sort((a, b) => countBits(truth.found[a]) - countBits(truth.found[b]))
    .slice(0, empty.length > MOST_NAMED ? 1 : MOST_NAMED)
    .map((cell) => `${words.cell(cell)} can be ${words.digits(truth.found[cell], 'or')}`);
  const stop = `Logic stops here, with ${countOf(empty.length, 'cell')} empty, as the puzzle has more than one solution`;
  const rest = isDecided(truth) ? '' : ' The time ran out before each was shown to be a choice.';
  return `${stop}${choices.length > 0 ? `: ${choices.join('; ')}` : ''}.${rest}`;
}
