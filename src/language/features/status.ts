import { breachesIn } from '../../model/breaches';
import { brokenGroups, conflictsIn } from '../../model/conflicts';
import { countEmpty } from '../../model/digits';
import { geometryOf } from '../../model/geometry';
import { nameOfCell } from '../../model/shape';
import { listOf } from '../../model/words';
import type { Puzzle } from '../../text/puzzle';
import type { Point } from '../../text/write/edits';
import type { Count } from '../checking/analysis';
import { judgeByRules, verdictOf, type Verdict } from '../checking/verdict';
import { describeVerdict } from '../checking/verdict-words';
import { cellAtCursor, digitGrids } from '../document/cells';

const MAX_NAMED_HOUSES = 3;

export interface Status {
  readonly verdict: Verdict;
  /** As in `r3c5 · 31/81 · repeat in row 3`. */
  readonly text: string;
  /** What is wrong, in full. */
  readonly detail?: string;
}

/** @param typed The cell that the next key goes to, if cell typing knows better than the cursor. */
export function statusAt(puzzle: Puzzle, cursor: Point, solutions?: Count, typed?: number): Status {
  return statusOf(puzzle, typed ?? cellAtCursor(puzzle, cursor)?.cell, solutions);
}

/** Goes by the rules alone, so that it never gives away a wrong entry. */
export function statusOf(puzzle: Puzzle, cell: number | undefined, solutions?: Count): Status {
  const { standing, errors } = judgeByRules(puzzle);
  const verdict = verdictOf(standing, puzzle.doubts, { solutions });
  const { rules, grid } = puzzle.position;
  const isUnknown = verdict === 'incomplete' && !!rules.unknown?.length;
  const state = verdict === 'conflict' ? brokenRule(puzzle) : isUnknown ? 'unknown rule' : verdict;
  const parts = [
    ...(cell === undefined ? [] : [nameOfCell(rules.shape, cell)]),
    `${grid.length - countEmpty(grid)}/${grid.length}`,
    ...(state === 'incomplete' ? [] : [state]),
  ];
  const hasFault = errors.length > 0 || isUnknown || verdict === 'unverified';
  const detail = hasFault ? describeVerdict(puzzle, errors, { solutions }) : undefined;
  return { verdict, text: parts.join(' · '), detail };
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
