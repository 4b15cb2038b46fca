import type { Digits } from '../../model/digits';
import { findMistakes, type Mistakes } from '../../solver/blame';
import { solveClassic as solve } from '../../solver/classic/solve';

/** None, one, or 2 for more than one. */
export type Count = 0 | 1 | 2;

/** What a search says about a puzzle's givens. */
export interface GivensAnalysis {
  readonly solutions: Count;
  /** A cell in which two solutions differ. */
  readonly differs?: { readonly cell: number; readonly digits: readonly [number, number] };
}

/** What a search says about a position. It names no right digit, and is small enough to keep. */
export interface Analysis extends GivensAnalysis {
  /** The ways to complete the grid as it stands, entries included. */
  readonly completions: Count;
  readonly mistakes?: Mistakes;
}

/** This searches, so an editor calls it only in the worker. */
export function analyse(givens: Digits, grid: Digits): Analysis {
  const found = solve(givens);
  const differs = found.count === 2 ? found.differs : undefined;
  const completions = grid === givens || found.count === 0 ? found.count : solve(grid).count;
  const mistakes =
    found.count > 0 && completions === 0 ? findMistakes(givens, grid, found) : undefined;
  return { solutions: found.count, differs, completions, mistakes };
}
