import { setOf, type Candidate, type DigitSet } from '../model/bits';
import { applyMove } from '../model/moves';
import type { Position } from '../model/position';
import type { Group } from '../model/rule';

/**
 * One link of a chain; each end is a candidate or a group of them. At least one end of a strong
 * link is true, and at most one end of a weak link.
 */
export interface Link {
  readonly from: readonly Candidate[];
  readonly to: readonly Candidate[];
  readonly strong: boolean;
  /** An arrow: a strong link from false to true, or a weak one from true to false. */
  readonly directed?: boolean;
}

/** A piece of reasoning, with everything that its text names. */
export interface Argument {
  readonly text: string;
  /** The cells of the pattern. */
  readonly cells: readonly number[];
  /** The houses, and other groups such as cages. */
  readonly houses: readonly Group[];
  /** The candidates of the pattern; in a branch, those that its assumption makes true. */
  readonly candidates: readonly Candidate[];
  readonly links: readonly Link[];
  /** A long chain, a link at a time. Their texts add up to `text`. */
  readonly parts?: readonly Argument[];
}

/** One deduction, with what proves it. */
export interface Step extends Argument {
  /** The name that a player knows it by. */
  readonly technique: string;
  /** On Sudoku Explainer's scale, which only classic puzzles have. */
  readonly rating: number | null;
  readonly place: readonly Candidate[];
  readonly remove: readonly Candidate[];
  /** A sentence that says only where to look. */
  readonly where: string;
  /** The cases of a proof tree. They are read first, and `text` then draws the conclusion. */
  readonly branches?: readonly Argument[];
}

export function isSame(a: Candidate, b: Candidate): boolean {
  return a.cell === b.cell && a.digit === b.digit;
}

/** Each cell once. */
export function cellsOf(candidates: readonly Candidate[]): number[] {
  return [...new Set(candidates.map(({ cell }) => cell))];
}

export function digitsOf(candidates: readonly Candidate[]): DigitSet {
  return candidates.reduce((set, { digit }) => set | setOf(digit), 0);
}

/** All of a step's reasoning: a passage for each link, or for each branch that has no links. */
export function passagesOf(step: Step): string[] {
  return [...(step.branches ?? []), step]
    .flatMap((each) => each.parts ?? each)
    .map(({ text }) => text);
}

/** The same as one paragraph. */
export function fullText(step: Step): string {
  return passagesOf(step).join(' ');
}

/** The position once the step is made. A removal shows only in a cell that has marks. */
export function afterStep(position: Position, { place, remove }: Step): Position {
  const marks = [...position.marks];
  for (const { cell, digit } of remove) marks[cell] &= ~setOf(digit);
  return place.reduce<Position>((now, entry) => applyMove(now, { kind: 'enter', ...entry }), {
    ...position,
    marks,
  });
}
