/** Which techniques a puzzle is solved with, in the order in which they are tried. */
import type { Geometry } from '../model/geometry';
import { oncePer } from '../model/memo';
import { isClassic } from '../model/rules';
import { alignedTriplet } from './classic/aligned-triplet';
import { bivalueGrave } from './classic/bivalue-grave';
import { chain } from './classic/chain';
import { setWing } from './classic/set-wing';
import { strongLinks } from './classic/strong-links';
import { uniqueLoop } from './classic/unique-loop';
import { xyWing, xyzWing } from './classic/xy-wing';
import { clueClaiming } from './clues/claiming';
import { cluePairs, type Clues, clueTriples, loneClues, shortClues } from './clues/clue';
import { clueCombination } from './clues/combination';
import { cluePointing } from './clues/pointing';
import { clueRange } from './clues/range';
import { type Finding, rated, type Technique } from './finding';
import { dynamicChain, forcingChain, nishio } from './forcing';
import type { Grid } from './grid';
import { cageCombination, cagePointing, cageRemainder } from './sums/cages';
import { inniesAndOuties } from './sums/innies-and-outies';
import { fish } from './techniques/fish';
import { fullHouse } from './techniques/full-house';
import { directHiddenSet, hiddenSet } from './techniques/hidden-set';
import { hiddenSingle } from './techniques/hidden-single';
import { directLockedCandidates, lockedCandidates } from './techniques/locked-candidates';
import { nakedSet } from './techniques/naked-set';
import { nakedSingle } from './techniques/naked-single';

const SINGLES = [
  fullHouse,
  hiddenSingle,
  directLockedCandidates,
  directHiddenSet(2, 2.0),
  nakedSingle,
  directHiddenSet(3, 2.5),
];
const PAIRS = [lockedCandidates, nakedSet(2, 3.0), fish(2, 3.2), hiddenSet(2, 3.4)];
const TRIPLES = [nakedSet(3, 3.6), fish(3, 3.8), hiddenSet(3, 4.0)];
const QUADS = [nakedSet(4, 5.0), fish(4, 5.2), hiddenSet(4, 5.4)];

/** Sukaku Explainer's order. What it takes from `classic/` and `forcing/` is for 9x9 only. */
const CLASSIC: readonly Technique[] = [
  ...SINGLES,
  ...PAIRS,
  ...TRIPLES,
  strongLinks(2, 4.0),
  xyWing,
  xyzWing,
  uniqueLoop,
  ...QUADS,
  strongLinks(3, 5.4),
  setWing(3, [5.5, 5.6, 5.5]),
  bivalueGrave,
  strongLinks(4, 5.8),
  setWing(4, [6.3, 6.4, 6.3, 6.2]),
  setWing(5, [6.6, 6.6, 6.6, 6.6, 6.6]),
  chain,
  alignedTriplet,
  nishio,
  forcingChain,
  dynamicChain,
];

const HOUSES_ONLY: readonly Technique[] = [...SINGLES, ...PAIRS, ...TRIPLES, ...QUADS];

/** A killer is played with pencil marks from the start, so all its singles are easy. */
const WITH_CONSTRAINTS: readonly Technique[] = [
  fullHouse,
  cageRemainder(1.1),
  rated(1.2, hiddenSingle),
  rated(1.2, nakedSingle),
  inniesAndOuties(1, 1.3),
  cageCombination(1.4),
  clueRange(1.4),
  cagePointing(2.0),
  clueCombination('Clue Combination', shortClues, 2.0),
  cluePointing('Clue Pointing', shortClues, 2.1),
  inniesAndOuties(2, 2.2),
  ...PAIRS,
  clueCombination('Clue Combination', loneClues, 3.4),
  cluePointing('Clue Pointing', loneClues, 3.4),
  clueClaiming('Clue Claiming', loneClues, 3.4),
  inniesAndOuties(3, 3.5),
  ...TRIPLES,
  ...linkedClues('Two Clues', cluePairs, 4.1),
  inniesAndOuties(4, 4.5),
  ...QUADS,
];

/** Lines, dots and the like go further than cages, whose levels were settled without these. */
const BEYOND_CAGES: readonly Technique[] = [
  rated(5.0, xyWing),
  rated(5.0, xyzWing),
  ...linkedClues('Three Clues', clueTriples, 5.5),
];

function linkedClues(name: string, clues: Clues, rating: number): Technique[] {
  return [clueCombination, cluePointing, clueClaiming].map((make) => make(name, clues, rating));
}

const NEED_ONE_SOLUTION: readonly Technique[] = [uniqueLoop, bivalueGrave];

export const ladderOf = oncePer(({ rules, constraints, size }: Geometry) => {
  if (isClassic(rules)) return CLASSIC;
  if (constraints.length === 0) return HOUSES_ONLY;
  if (constraints.every(({ sum }) => sum !== undefined)) return WITH_CONSTRAINTS;
  // Without the direct forms, a thermo puzzle would hardly ever be medium.
  const direct = [directLockedCandidates, directHiddenSet(2, 2.0)];
  const basic = WITH_CONSTRAINTS.toSpliced(WITH_CONSTRAINTS.indexOf(PAIRS[0]), 0, ...direct);
  return [...basic, ...BEYOND_CAGES, ...(size === 9 ? [chain] : [])];
});

/** What the first technique that changes anything finds; nothing if only the last resort would. */
export function climbLadder(grid: Grid, hasOneSolution: boolean): Finding | undefined {
  for (const technique of ladderOf(grid.geometry)) {
    if (!hasOneSolution && NEED_ONE_SOLUTION.includes(technique)) continue;
    const finding = technique(grid);
    if (finding) return finding;
  }
  return undefined;
}
