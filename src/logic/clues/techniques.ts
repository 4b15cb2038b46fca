/** Techniques for any clue. They know its primitives, and take their words from its rule. */
import { digitsIn, isSingle, setOf, type DigitSet } from '../../model/bits';
import { narrowed, type Constraint } from '../../model/constraint';
import { capitalised } from '../../model/words';
import type { Finding, Proof, Technique } from '../finding';
import { Grid } from '../grid';
import { describeLeft, describePremises, premisesOf, proofFrom } from './premises';
import { setsOf, waysOf, type Sets } from './ways';

/** Candidates that a clue rules out by itself, as when a thermometer's third cell is at least 3. */
export function clueRange(rating: number): Technique {
  return inSomeClue((grid, constraint) => {
    const { size } = grid.geometry;
    const sets = setsOf(grid, constraint);
    const left = narrowed(constraint, size, sets) ?? sets;
    const at = sets.findIndex((set, index) => set !== left[index]);
    if (at < 0) return undefined;
    const lost = sets[at] & ~left[at];
    const isRefuted = (some: Sets): boolean =>
      ((narrowed(constraint, size, some)?.[at] ?? 0) & lost) === 0;
    return findingOf(
      grid,
      constraint,
      { technique: 'Clue Range', rating },
      { at, lost, isRefuted },
    );
  });
}

/** Candidates that are in no way to complete a clue, once its cells that see each other differ. */
export function clueCombination(rating: number): Technique {
  return inSomeClue((grid, constraint) => {
    // Cages have a technique of their own for this, which names their combinations.
    if (constraint.sum !== undefined) return undefined;
    const ways = waysOf(constraint, grid.geometry);
    const sets = setsOf(grid, constraint);
    for (const [at, set] of sets.entries()) {
      const fails = (some: Sets, digit: number): boolean =>
        !ways.mayHold(some.with(at, setOf(digit)));
      const digits = isSingle(set) ? [] : digitsIn(set).filter((digit) => fails(sets, digit));
      if (digits.length === 0) continue;
      const lost = digits.reduce((all, digit) => all | setOf(digit), 0);
      const isRefuted = (some: Sets): boolean => digits.every((digit) => fails(some, digit));
      const kind = { technique: 'Clue Combination', rating };
      return findingOf(grid, constraint, kind, { at, lost, isRefuted, usesSight: true });
    }
    return undefined;
  });
}

interface Loss {
  /** The index of the cell among the constraint's. */
  readonly at: number;
  readonly lost: DigitSet;
  /** Whether the cell would lose them with these candidates too. */
  readonly isRefuted: (sets: Sets) => boolean;
  readonly usesSight?: boolean;
}

function findingOf(
  grid: Grid,
  constraint: Constraint,
  kind: Pick<Finding, 'technique' | 'rating'>,
  { at, lost, isRefuted, usesSight }: Loss,
): Finding {
  const cell = constraint.cells[at];
  const remove = grid.candidatesIn([cell], lost);
  const prove = (): Proof => {
    const { words, geometry } = grid;
    const sets = setsOf(grid, constraint);
    const premises = premisesOf(constraint, sets, geometry, isRefuted);
    const left = describeLeft(sets[at], lost, grid);
    const role = constraint.role?.(cell);
    const sight = usesSight ? ', and cells that see each other differ' : '';
    const given = describePremises(premises, grid);
    const text =
      role && !given && !sight
        ? `${words.cell(cell)} is ${role}, so it is ${left}.`
        : `${capitalised(constraint.name)} ${constraint.demand}${sight}. ${given ? `${given}, so` : 'So'} ${words.cell(cell)} is ${left}.`;
    return proofFrom(grid, constraint, premises, text, [cell]);
  };
  return { ...kind, remove, prove };
}

export function inSomeClue(
  find: (grid: Grid, constraint: Constraint) => Finding | undefined,
): Technique {
  return (grid) => {
    for (const constraint of grid.geometry.constraints) {
      const isOpen = constraint.cells.some((cell) => grid.isEmpty(cell));
      const finding = isOpen && find(grid, constraint);
      if (finding) return finding;
    }
    return undefined;
  };
}
