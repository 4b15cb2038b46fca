import { setOf, type Candidate, type DigitSet } from '../model/bits';
import type { House } from '../model/rule';
import { isClassic } from '../model/rules';
import type { Grid } from './grid';
import type { Step } from './step';

/** Whether a proof would fail if this candidate, which is gone, were still there. */
export type Reliance = (gone: Candidate) => boolean;

export interface Proof extends Pick<Step, 'cells' | 'candidates' | 'where' | 'text'> {
  readonly houses?: Step['houses'];
  readonly links?: Step['links'];
  readonly branches?: Step['branches'];
  readonly parts?: Step['parts'];
  readonly reliesOn: Reliance;
}

/** What a technique finds. Rating needs no words, so the proof is spelled out only on request. */
export interface Finding {
  readonly technique: string;
  /** On Sudoku Explainer's scale. Other puzzles than classic ones get only their level from it. */
  readonly rating: number;
  readonly place?: Step['place'];
  readonly remove?: Step['remove'];
  /** Reads the grid, so it must be called before the finding is applied. */
  readonly prove: () => Proof;
  /** Looks at the same cells in another grid. It lets a hint leave out more steps than `reliesOn` can. */
  readonly again?: Technique;
}

/** Looks for one pattern that changes the grid. */
export type Technique = (grid: Grid) => Finding | undefined;

export function apply(
  grid: Grid,
  { place = [], remove = [] }: Pick<Finding, 'place' | 'remove'>,
): void {
  for (const candidate of remove) grid.remove(candidate);
  for (const candidate of place) grid.place(candidate);
}

export function toStep(grid: Grid, finding: Finding, proof: Proof = finding.prove()): Step {
  const { technique, place = [], remove = [] } = finding;
  const rating = isClassic(grid.geometry.rules) ? finding.rating : null;
  const { cells, houses = [], candidates, links = [], where, text, branches, parts } = proof;
  const step = { technique, rating, place, remove, cells, houses, candidates, links, where, text };
  return { ...step, ...(branches && { branches }), ...(parts && { parts }) };
}

/** The lowest rated finding; of equals, the one that removes most. */
export function easiest(findings: readonly Finding[]): Finding | undefined {
  const removals = (finding: Finding): number => finding.remove?.length ?? 0;
  return [...findings].sort((a, b) => a.rating - b.rating || removals(b) - removals(a))[0];
}

/** The technique, with another rating for all that it finds. */
export function rated(rating: number, technique: Technique): Technique {
  return (grid) => {
    const finding = technique(grid);
    return finding && { ...finding, rating };
  };
}

/** Adds to a rating without a rounding error. */
export function plusTenths(rating: number, tenths: number): number {
  return Math.round(rating * 10 + tenths) / 10;
}

/** The proof needs the cells to have no candidates but `digits`. */
export function cellsHoldOnly(cells: readonly number[], digits: DigitSet = 0): Reliance {
  return ({ cell, digit }) => cells.includes(cell) && !(digits & setOf(digit));
}

/** The proof needs the digits to have no places in the houses but `cells`. */
export function confinedTo(
  cells: readonly number[],
  digits: DigitSet,
  houses: readonly House[],
): Reliance {
  return ({ cell, digit }) =>
    (digits & setOf(digit)) !== 0 &&
    !cells.includes(cell) &&
    houses.some((house) => house.cells.includes(cell));
}

export function allOf(...reliances: Reliance[]): Reliance {
  return (gone) => reliances.some((reliesOn) => reliesOn(gone));
}

/** A chain is rated 0.1 higher for each of these that its nodes, less two, exceed. */
const LENGTH_STEPS = [4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256, Infinity];

export function chainRating(base: number, nodes: number): number {
  let tenths = 0;
  while (nodes - 2 > LENGTH_STEPS[tenths]) tenths++;
  return plusTenths(base, tenths);
}

/** A finding with its proof. */
export interface Taken {
  readonly finding: Finding;
  readonly proof: Proof;
}

/** Most proofs are never read, so each waits for that. The finding's grid must stay as it is. */
export function take(finding: Finding): Taken {
  let proof: Proof | undefined;
  return {
    finding,
    get proof(): Proof {
      return (proof ??= finding.prove());
    },
  };
}

/** Whether the finding has still something to place or to remove. */
export function changes(grid: Grid, { place = [], remove = [] }: Finding): boolean {
  return [...place, ...remove].some(({ cell, digit }) => grid.has(cell, digit));
}
