import type { Blame } from '../../logic/slips/blame';
import type { Mistakes } from '../../solver/mistakes';

/** None, one, 2 for more than one, or `null` if that is not known. */
export type Count = 0 | 1 | 2 | null;

/** Why a search ended without an answer. */
export type Interruption = 'time' | 'cancelled' | 'failed';

/** What a search says about a position. It names no right digit, and is small enough to keep. */
export interface Analysis {
  /** The solutions of the givens. */
  readonly solutions: Count;
  /** A cell in which two of them differ. */
  readonly differs?: { readonly cell: number; readonly digits: readonly [number, number] };
  /** The ways to complete the grid as it stands, entries included. */
  readonly completions: Count;
  readonly mistakes?: Mistakes;
  /** Why the givens have no solution. It comes of a later search, so that it delays nothing. */
  readonly blame?: Blame;
  readonly interruption?: Interruption;
}

export function interrupted(interruption: Interruption): Analysis {
  return { solutions: null, completions: null, interruption };
}

/** The start of a sentence. */
export const INTERRUPTIONS: Record<Interruption, string> = {
  time: 'The search ran out of time',
  cancelled: 'The search was cancelled',
  failed: 'The search failed',
};
