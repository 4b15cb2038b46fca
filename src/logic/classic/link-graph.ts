import { setOf, type Candidate } from '../../model/bits';
import type { Grid } from '../grid';

/** Which strong links a chain may use: two places in a house, or two candidates in a cell. */
export interface LinkKinds {
  readonly inHouses: boolean;
  readonly inCells: boolean;
}

/** The links between candidates, each of which is known by its index in `candidates`. */
export interface LinkGraph {
  readonly candidates: readonly Candidate[];
  /** For each, those that are true if it is false. */
  readonly strong: readonly (readonly number[])[];
  /** For each, those that are false if it is true, and that have a strong link to go on by. */
  readonly weak: readonly (readonly number[])[];
}

/** Nodes joined by strong and weak links in turn, starting and ending with a strong one. */
export interface Walk {
  readonly nodes: readonly Candidate[];
  /** A cycle through the start; otherwise a chain, both of whose ends exclude the start. */
  readonly closed: boolean;
}

const UNSEEN = -1;
const [WEAK, STRONG] = [1, 2];

/** By candidate, for the walk in progress. They are shared, as one rating makes thousands. */
const whyFalse = new Int16Array(729);
const whyTrue = new Int16Array(729);
const linkToStart = new Uint8Array(729);

export function linkGraph(grid: Grid, { inHouses, inCells }: LinkKinds): LinkGraph {
  const candidates = grid.candidatesIn(grid.geometry.cells);
  const indexes = new Int16Array(81 * 9);
  candidates.forEach(({ cell, digit }, index) => (indexes[cell * 9 + digit - 1] = index));
  const indexOf = ({ cell, digit }: Candidate): number => indexes[cell * 9 + digit - 1];
  const cellMates = ({ cell, digit }: Candidate): Candidate[] =>
    inCells ? grid.candidatesIn([cell], ~setOf(digit)) : [];

  const strong = candidates.map((candidate) => {
    const partners = inHouses ? conjugatesOf(grid, candidate) : [];
    if (grid.count(candidate.cell) === 2) partners.push(...cellMates(candidate));
    return partners.map(indexOf);
  });
  const weak = candidates.map((candidate) =>
    [
      ...grid.candidatesIn(grid.geometry.peers[candidate.cell], setOf(candidate.digit)),
      ...cellMates(candidate),
    ]
      .map(indexOf)
      .filter((index) => strong[index].length > 0),
  );
  return { candidates, strong, weak };
}

function conjugatesOf(grid: Grid, { cell, digit }: Candidate): Candidate[] {
  const conjugates: Candidate[] = [];
  for (const house of grid.geometry.housesOf[cell]) {
    const places = grid.cellsFor(house, digit);
    if (places.length === 2) conjugates.push({ cell: places[places[0] === cell ? 1 : 0], digit });
  }
  return conjugates;
}

/**
 * Supposes that `start` is true and follows the links, breadth first, for as long as walks of
 * that many nodes are worthwhile. Returns the walks that come back to it.
 */
export function walkFrom(
  { candidates, strong, weak }: LinkGraph,
  start: number,
  isWorthwhile: (length: number) => boolean,
): Walk[] {
  whyFalse.fill(UNSEEN, 0, candidates.length);
  whyTrue.fill(UNSEEN, 0, candidates.length);
  linkToStart.fill(0, 0, candidates.length);
  for (const node of weak[start]) linkToStart[node] = WEAK;
  for (const node of strong[start]) linkToStart[node] |= STRONG;
  const nodesTo = (last: number): Candidate[] => {
    const cause = whyTrue[last];
    const earlier = whyFalse[cause] === start ? [] : nodesTo(whyFalse[cause]);
    return [...earlier, candidates[cause], candidates[last]];
  };
  const walks: Walk[] = [];
  let frontier = [start];
  for (let length = 2; frontier.length > 0 && isWorthwhile(length); length += 2) {
    const next: number[] = [];
    for (const from of frontier) {
      for (const off of weak[from]) {
        if (length >= 4 && linkToStart[off] & STRONG) {
          const nodes = [...nodesTo(from), candidates[off], candidates[start]];
          if (new Set(nodes).size === length) walks.push({ nodes, closed: true });
        }
        if (whyFalse[off] !== UNSEEN || off === start) continue;
        whyFalse[off] = from;
        for (const on of strong[off]) {
          if (on === start || whyTrue[on] !== UNSEEN) continue;
          whyTrue[on] = off;
          next.push(on);
          if (linkToStart[on] & WEAK) walks.push({ nodes: nodesTo(on), closed: false });
        }
      }
    }
    frontier = next;
  }
  return walks;
}
