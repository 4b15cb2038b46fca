import { breachesIn, brokenGroups, conflictsIn } from '../../model/conflicts';
import { countEmpty } from '../../model/digits';
import { geometryOf } from '../../model/geometry';
import { nameOfCell } from '../../model/shape';
import { listOf } from '../../model/words';
import type { Puzzle } from '../../text/puzzle';
import { digitGrids } from '../document/cells';
import { judgeByRules, type Verdict } from '../checking/verdict';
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
  const { verdict, errors } = judgeByRules(puzzle);
  const { rules, grid } = puzzle.position;
  const isInDoubt = errors.length === 0 && !!rules.unknown?.length;
  const state = verdict === 'conflict' ? brokenRule(puzzle) : isInDoubt ? 'unknown rule' : verdict;
  const parts = [
    ...(cell === undefined ? [] : [nameOfCell(rules.shape, cell)]),
    `${grid.length - countEmpty(grid)}/${grid.length}`,
    ...(state === 'incomplete' ? [] : [state]),
  ];
  const detail = errors.length > 0 || isInDoubt ? describeVerdict(puzzle, errors) : undefined;
  return { verdict: isInDoubt ? 'incomplete' : verdict, text: parts.join(' · '), detail };
}

function brokenRule(puzzle: Puzzle): string {
  const geometry = geometryOf(puzzle.position.rules);
  const grids = digitGrids(puzzle).map(({ digits }) => digits);
  const groups = brokenGroups(
    geometry,
    grids.flatMap((digits) => conflictsIn(geometry, digits)),
  );
  const names = groups.filter(({ isDistance }) => !isDistance).map(({ name }) => name);
  if (names.length === 0) {
    if (groups.length > 0) return `repeat ${groups[0].name} away`;
    const breach = grids.flatMap((digits) => breachesIn(geometry, digits)).at(0);
    return breach ? `${breach.constraint.name} is broken` : 'changed given';
  }
  const rest = names.length - (MAX_NAMED_HOUSES - 1);
  const shown = rest > 1 ? [...names.slice(0, MAX_NAMED_HOUSES - 1), `${rest} more`] : names;
  return `repeat in ${listOf(shown)}`;
}
