/** What is wrong with a position at a glance, without solving it. */
import { breachesIn } from '../model/breaches';
import { describeBrokenRules } from '../model/conflict-words';
import { brokenGroups, type Conflict, conflictsIn } from '../model/conflicts';
import type { Constraint } from '../model/constraint';
import { geometryOf } from '../model/geometry';
import type { Position } from '../model/position';
import type { Extra } from '../model/rule';
import { countOf } from '../model/words';

export interface Faults {
  readonly conflicts: readonly Conflict[];
  /** The cells that clash, differ from their given, or spoil a constraint such as a sum. */
  readonly cells: ReadonlySet<number>;
  /** Every cell of the groups and constraints that are broken. */
  readonly surroundings: ReadonlySet<number>;
  /** The clues that are broken as a whole. A line such as `odd r1c1 r5c5` holds several. */
  readonly clues: ReadonlySet<Extra>;
}

const MOST_GIVENS_NAMED = 3;

export function faultsIn(position: Position): Faults {
  const { rules, grid } = position;
  const geometry = geometryOf(rules);
  const conflicts = conflictsIn(geometry, grid);
  const breaches = breachesIn(geometry, grid);
  const broken = brokenGroups(geometry, conflicts).flatMap(({ cells }) => cells);
  const isAlone = (one: Constraint): boolean =>
    geometry.constraints.every((other) => other === one || other.extra !== one.extra);
  return {
    conflicts,
    clues: new Set(
      breaches.flatMap(({ constraint }) => (isAlone(constraint) ? constraint.extra : [])),
    ),
    cells: new Set([
      ...conflicts.map(({ cell }) => cell),
      ...changedGivens(position),
      ...breaches.flatMap(({ cells }) => cells),
    ]),
    surroundings: new Set([...broken, ...breaches.flatMap(({ constraint }) => constraint.cells)]),
  };
}

/** Empty if there is none. */
export function describeFaults(position: Position): string {
  const { rules, symbols, givens, grid } = position;
  const changed = changedGivens(position);
  const named = changed.slice(0, MOST_GIVENS_NAMED).map((cell) => {
    const now = grid[cell] ? `holds ${symbols[grid[cell]]}` : 'is blank';
    return `${geometryOf(rules).cellName(cell)} is given as ${symbols[givens[cell]]}, but ${now}.`;
  });
  const rest = changed.length - named.length;
  if (rest > 0) named.push(`${countOf(rest, 'more given has', 'more givens have')} been changed.`);
  return [...named, describeBrokenRules(position)].filter(Boolean).join(' ');
}

function changedGivens({ rules, givens, grid }: Position): number[] {
  return geometryOf(rules).cells.filter((cell) => givens[cell] && givens[cell] !== grid[cell]);
}
