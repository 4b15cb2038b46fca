import type { Candidate } from '../model/bits';
import type { Position } from '../model/position';
import type { Argument, Step } from './step';

/** What to tell a player who asks for help. It is plain data. */
export interface Hint {
  /** Shown one at a time: where to look, and then the reasoning. None if there is no hint. */
  readonly pages: readonly HintPage[];
  /** The deductions; none if the hint mends a slip of the player's. */
  readonly steps: readonly Step[];
  /** The position once the hint is applied, which differs from the one before. */
  readonly outcome?: Position;
  /** Offered in place of a long hint: the position with its candidates pencilled in. */
  readonly pencilled?: Position;
  /** What applying it did or, without an outcome, why there is no hint. */
  readonly message: string;
}

/** A few sentences, and all that has to be drawn beside them. */
export interface HintPage extends Omit<Argument, 'parts'>, Pick<Step, 'place' | 'remove'> {
  readonly stage: 'where' | 'why';
  readonly heading: string;
  /** The label of the button that goes on. On the last page, it applies the hint. */
  readonly next: string;
  /** The label of the button that takes `pencilled`, if this page offers it. */
  readonly offer?: string;
  /** Candidates that are false on this page: by an earlier step, or by a branch's assumption. */
  readonly ruledOut: readonly Candidate[];
}

export const BLANK_PAGE = {
  cells: [],
  houses: [],
  candidates: [],
  links: [],
  place: [],
  remove: [],
  ruledOut: [],
} as const;
