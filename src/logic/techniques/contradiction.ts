import { countBits, type DigitSet } from '../../model/bits';
import { cellName, CELLS, HOUSES_OF } from '../../model/houses';
import type { Candidate, Link } from '../step';
import { countOf, listOf } from '../../model/words';
import { optionsOf, wouldSettle, type Choice } from '../choices';
import { assume, countCases, traceBack, type Trace } from '../consequences';
import type { Finding, Proof } from '../finding';
import type { Grid } from '../grid';
import { being, removal } from '../phrases';

/** The rating is a lower bound: Sukaku Explainer's techniques of this kind start there. */
export const CONTRADICTION = { technique: 'Contradiction', rating: 7.5 };

/**
 * The last resort: an assumption, followed to its contradiction. `possible` holds each cell's
 * digits in any solution, and only saves trying those; the proof does not use it.
 */
export function contradiction(grid: Grid, possible: readonly DigitSet[]): Finding {
  const suspects = CELLS.flatMap((cell) => grid.candidatesIn([cell], ~possible[cell]))
    .map((candidate) => ({ candidate, rivals: countRivals(grid, candidate) }))
    .sort((a, b) => a.rivals - b.rivals);
  let best: { candidate: Candidate; trace: Trace; cost: number } | undefined;
  for (const { candidate, rivals } of suspects) {
    // A candidate with one rival leaves a single behind, which is worth a longer proof.
    if (best && rivals > suspects[0].rivals) break;
    const outcome = assume(grid, candidate);
    if (!outcome.impossible) continue;
    const trace = traceBack(grid, candidate, outcome.forced, outcome.impossible);
    const cost = trace.forced.length;
    if (!best || cost < best.cost) best = { candidate, trace, cost };
  }
  const { candidate, trace } = best ?? { ...suspects[0], trace: undefined };
  return {
    ...CONTRADICTION,
    remove: [candidate],
    prove: () => (trace ? proofBySingles(candidate, trace) : proofByCases(grid, candidate)),
  };
}

/** How many other candidates must go before this one's cell, or one of its houses, has a single. */
function countRivals(grid: Grid, { cell, digit }: Candidate): number {
  const places = HOUSES_OF[cell].map((house) => countBits(grid.places(house, digit)));
  return Math.min(grid.count(cell), ...places) - 1;
}

function proofBySingles(assumed: Candidate, { forced, impossible, links }: Trace): Proof {
  const choices = [impossible, ...forced.map(({ choice }) => choice)];
  const ending =
    'cell' in impossible
      ? `no digit for ${cellName(impossible.cell)}`
      : `no place for ${impossible.digit} in ${impossible.house.name}`;
  return {
    ...opening(assumed, forced, links, `That leaves ${ending}`),
    houses: 'house' in impossible ? [impossible.house] : [],
    reliesOn: (gone) => choices.some((choice) => wouldSettle(choice, gone)),
  };
}

function proofByCases(grid: Grid, assumed: Candidate): Proof {
  const { forced, after, open } = assume(grid, assumed);
  const cases = countOf(countCases(grid, assumed), 'case');
  const ending = `Now ${alternatives(after, open[0])}, and every way on leads to a contradiction (${cases} in all)`;
  return { ...opening(assumed, forced, [], ending), reliesOn: () => true };
}

function alternatives(grid: Grid, choice: Choice): string {
  return listOf(optionsOf(grid, choice).map(being), 'or');
}

function opening(
  assumed: Candidate,
  forced: readonly Candidate[],
  links: readonly Link[],
  ending: string,
): Omit<Proof, 'reliesOn'> {
  const candidates = forced.map(({ cell, digit }) => ({ cell, digit }));
  const then = forced.length > 0 ? ` Then, in turn, ${listOf(forced.map(being))}.` : '';
  return {
    cells: [assumed, ...forced].map(({ cell }) => cell),
    candidates,
    links,
    where: `Try the candidates of ${cellName(assumed.cell)}, and see what follows.`,
    text: `Suppose that ${being(assumed)}.${then} ${ending}, so ${removal([assumed])}.`,
  };
}
