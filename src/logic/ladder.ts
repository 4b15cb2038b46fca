import type { Finding, Technique } from './finding';
import type { Grid } from './grid';
import { bivalueGrave } from './techniques/bivalue-grave';
import { chain } from './techniques/chain';
import { fish } from './techniques/fish';
import { fullHouse } from './techniques/full-house';
import { directHiddenSet, hiddenSet } from './techniques/hidden-set';
import { hiddenSingle } from './techniques/hidden-single';
import { directLockedCandidates, lockedCandidates } from './techniques/locked-candidates';
import { nakedSet } from './techniques/naked-set';
import { nakedSingle } from './techniques/naked-single';
import { setWing } from './techniques/set-wing';
import { strongLinks } from './techniques/strong-links';
import { uniqueLoop } from './techniques/unique-loop';
import { xyWing, xyzWing } from './techniques/xy-wing';

/** The techniques in the order in which Sukaku Explainer tries them. */
export const LADDER: readonly Technique[] = [
  fullHouse,
  hiddenSingle,
  directLockedCandidates,
  directHiddenSet(2, 2.0),
  nakedSingle,
  directHiddenSet(3, 2.5),
  lockedCandidates,
  nakedSet(2, 3.0),
  fish(2, 3.2),
  hiddenSet(2, 3.4),
  nakedSet(3, 3.6),
  fish(3, 3.8),
  hiddenSet(3, 4.0),
  strongLinks(2, 4.0),
  xyWing,
  xyzWing,
  uniqueLoop,
  nakedSet(4, 5.0),
  fish(4, 5.2),
  hiddenSet(4, 5.4),
  strongLinks(3, 5.4),
  setWing(3, [5.5, 5.6, 5.5]),
  bivalueGrave,
  strongLinks(4, 5.8),
  setWing(4, [6.3, 6.4, 6.3, 6.2]),
  setWing(5, [6.6, 6.6, 6.6, 6.6, 6.6]),
  chain,
];

const NEED_ONE_SOLUTION: readonly Technique[] = [uniqueLoop, bivalueGrave];

/** What the first technique that changes anything finds; nothing if only the last resort would. */
export function climbLadder(grid: Grid, hasOneSolution: boolean): Finding | undefined {
  for (const technique of LADDER) {
    if (!hasOneSolution && NEED_ONE_SOLUTION.includes(technique)) continue;
    const finding = technique(grid);
    if (finding) return finding;
  }
  return undefined;
}
