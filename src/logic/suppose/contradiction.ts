/** What is left when no technique of the ladder helps. It always finds a step. */
import { type Candidate, countBits, type DigitSet, isSingle, lowestDigit } from '../../model/bits';
import { isClassic } from '../../model/rules';
import type { Finding, Proof } from '../finding';
import type { Grid } from '../grid';
import type { Step } from '../step';
import { assume } from './consequences';
import { proofBySearch, proofByTrace } from './proofs';
import { type Inference, traceBack } from './trace';

/** The rating is a lower bound: what Sukaku Explainer has beyond our ladder starts there. */
export const CONTRADICTION = { technique: 'Contradiction', rating: 9.0 };

/**
 * Outside the classic 9x9 following a supposition is slow, so only short arguments are looked for:
 * from this many suspects, and through this many inferences.
 */
const SHORT = { suspects: 150, inferences: 12 };

interface Suspect {
  readonly candidate: Candidate;
  /** How many other candidates must go before its cell, or one of its houses, has a single. */
  readonly rivals: number;
}

/**
 * An assumption, followed to its contradiction. `possible` holds at least each cell's digits in
 * any solution, and a single digit for some empty cell. It says which assumptions are worth trying.
 */
export function contradiction(grid: Grid, possible: readonly DigitSet[]): Finding {
  const suspects = grid.geometry.cells
    .flatMap((cell) => grid.candidatesIn([cell], ~possible[cell]))
    .map((candidate) => ({ candidate, rivals: countRivals(grid, candidate) }))
    .sort((a, b) => a.rivals - b.rivals);
  const traced = isClassic(grid.geometry.rules)
    ? byTrace(grid, suspects, Infinity)
    : byTrace(grid, suspects.slice(0, SHORT.suspects), SHORT.inferences);
  return traced ?? bySearch(grid, possible);
}

function countRivals(grid: Grid, { cell, digit }: Candidate): number {
  const places = grid.geometry.housesOf[cell].map((house) => countBits(grid.places(house, digit)));
  return Math.min(grid.count(cell), ...places) - 1;
}

function byTrace(grid: Grid, suspects: readonly Suspect[], longest: number): Finding | undefined {
  let best: { candidate: Candidate; trace: Inference[] } | undefined;
  for (const { candidate, rivals } of suspects) {
    // A candidate with one rival leaves a single behind, which is worth a longer proof.
    if (best && rivals > suspects[0].rivals) break;
    const most = best ? best.trace.length - 2 : longest;
    // A proof needs an inference from each round, so later rounds cannot give a shorter one.
    const outcome = assume(grid, candidate, most);
    if (!outcome.impossible) continue;
    const trace = traceBack(grid, outcome.events, outcome.impossible);
    if (trace.length - 1 <= most) best = { candidate, trace };
  }
  if (!best) return undefined;
  const { candidate, trace } = best;
  return {
    ...CONTRADICTION,
    remove: [candidate],
    prove: () => proofByTrace(grid, candidate, trace),
  };
}

/** The solver's digit that helps most: with the singles that follow, it leaves fewest candidates. */
export function bySearch(grid: Grid, possible: readonly DigitSet[]): Finding {
  const { cells } = grid.geometry;
  const { truth } = cells
    .filter((cell) => grid.isEmpty(cell) && isSingle(possible[cell]))
    .map((cell) => {
      const truth = { cell, digit: lowestDigit(possible[cell]) };
      const { after } = assume(grid, truth);
      return { truth, left: cells.reduce((sum, each) => sum + after.count(each), 0) };
    })
    .reduce((a, b) => (b.left < a.left ? b : a));
  const prove = (): Proof => proofBySearch(grid, truth);
  return { ...CONTRADICTION, place: [truth], prove };
}

/** Whether the step only tells the solver's digit, with no reasoning. */
export function isReveal({ technique, place }: Step): boolean {
  return technique === CONTRADICTION.technique && place.length > 0;
}
