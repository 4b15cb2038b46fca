import { brokenGroups, conflictsIn } from '../../model/conflicts';
import { countEmpty } from '../../model/digits';
import { cellName, NINE } from '../../model/houses';
import { listOf } from '../../model/words';
import type { Puzzle } from '../../text/puzzle';
import { digitGrids } from '../document/cells';
import { findErrors } from '../checking/errors';
import { verdictByRules, type Verdict } from '../checking/verdict';
import { describeVerdict } from '../checking/verdict-words';

const MAX_NAMED_HOUSES = 3;

export interface Status {
  readonly verdict: Verdict;
  /** As in `r3c5 · 31/81 · repeat in row 3`. */
  readonly text: string;
  /** What is wrong, in full. */
  readonly detail?: string;
}

/** Goes by the rules alone, so that it never gives away a wrong entry. */
export function statusOf(puzzle: Puzzle, cell: number | undefined): Status {
  const errors = findErrors(puzzle);
  const verdict = verdictByRules(puzzle, errors);
  const parts = [
    ...(cell === undefined ? [] : [cellName(cell)]),
    `${81 - countEmpty(puzzle.position.grid)}/81`,
    ...(verdict === 'incomplete' ? [] : [verdict === 'conflict' ? brokenRule(puzzle) : verdict]),
  ];
  const detail = errors.length > 0 ? describeVerdict(puzzle, errors) : undefined;
  return { verdict, text: parts.join(' · '), detail };
}

function brokenRule(puzzle: Puzzle): string {
  const conflicts = digitGrids(puzzle).flatMap(({ digits }) => conflictsIn(NINE, digits));
  const names = brokenGroups(NINE, conflicts).map(({ name }) => name);
  if (names.length === 0) return 'changed given';
  const rest = names.length - (MAX_NAMED_HOUSES - 1);
  const shown = rest > 1 ? [...names.slice(0, MAX_NAMED_HOUSES - 1), `${rest} more`] : names;
  return `repeat in ${listOf(shown)}`;
}
