/** The words of the last resort. */
import type { Candidate } from '../../model/bits';
import { countOf, listOf } from '../../model/words';
import type { Proof } from '../finding';
import type { Grid } from '../grid';
import { cellsOf } from '../step';
import { optionsOf, wouldSettle } from './choices';
import { assume, bare, countCases, type Trace } from './consequences';

export function proofBySingles(grid: Grid, assumed: Candidate, trace: Trace): Proof {
  const { words } = grid;
  const { forced, constraints, impossible, links } = trace;
  const choices = [impossible, ...forced.map(({ choice }) => choice)];
  const lack =
    'cell' in impossible
      ? `no digit for ${words.cell(impossible.cell)}`
      : `no place for ${words.digit(impossible.digit)} in ${impossible.house.name}`;
  const rules = listOf(constraints.map(({ name }) => name));
  const ending = rules ? `With ${rules}, that leaves ${lack}` : `That leaves ${lack}`;
  const proof = opening(grid, assumed, forced, ending);
  return {
    ...proof,
    cells: 'cell' in impossible ? [...proof.cells, impossible.cell] : proof.cells,
    houses: [
      ...('house' in impossible ? [impossible.house] : []),
      ...constraints.map(({ extra, name, cells }) => ({ kind: extra.kind, name, cells })),
    ],
    links,
    reliesOn: (gone) =>
      choices.some((choice) => wouldSettle(choice, gone)) ||
      constraints.some(({ cells }) => cells.includes(gone.cell)),
  };
}

export function proofByCases(grid: Grid, assumed: Candidate): Proof {
  const { forced, after, open } = assume(grid, assumed);
  const options = optionsOf(after, open[0]);
  const cases = countOf(countCases(grid, assumed), 'case');
  const ending = `Now ${grid.words.beings(options, 'or')}, and every way on leads to a contradiction (${cases} in all)`;
  const proof = opening(grid, assumed, forced, ending);
  return { ...proof, candidates: [...proof.candidates, ...options], reliesOn: () => true };
}

export function proofBySearch(grid: Grid, truth: Candidate): Proof {
  const cell = grid.words.cell(truth.cell);
  return {
    cells: [truth.cell],
    candidates: [truth],
    where: `Try the candidates of ${cell}, and see what follows.`,
    text:
      `No short argument is known here. Every other digit in ${cell} fails after a long search, ` +
      `so ${grid.words.being(truth)}.`,
    reliesOn: () => false,
  };
}

function opening(
  { words }: Grid,
  assumed: Candidate,
  forced: readonly Candidate[],
  ending: string,
): Omit<Proof, 'reliesOn'> {
  const then = forced.length > 0 ? ` Then, in turn, ${words.beings(forced)}.` : '';
  return {
    cells: cellsOf([assumed, ...forced]),
    candidates: forced.map(bare),
    where: `Try the candidates of ${words.cell(assumed.cell)}, and see what follows.`,
    text: `Suppose that ${words.being(assumed)}.${then} ${ending}, so ${words.removal([assumed])}.`,
  };
}
