import { CELLS, PEERS } from '../../model/houses';
import type { Candidate } from '../../model/step';
import { chainProof } from '../chain-proof';
import { plusTenths, type Finding } from '../finding';
import { excludes } from '../geometry';
import type { Grid } from '../grid';
import { linkGraph, walkFrom, type LinkKinds } from '../link-graph';

interface Family {
  readonly links: LinkKinds;
  readonly cycle: Pick<Finding, 'technique' | 'rating'>;
  readonly chain?: Pick<Finding, 'technique' | 'rating'>;
}

/** Sukaku Explainer rates an open chain of two-candidate cells as a mixed one. */
const FAMILIES: readonly Family[] = [
  {
    links: { inHouses: true, inCells: false },
    cycle: { technique: 'X-Cycle', rating: 6.5 },
    chain: { technique: 'X-Chain', rating: 6.6 },
  },
  {
    links: { inHouses: false, inCells: true },
    cycle: { technique: 'Y-Cycle', rating: 6.5 },
  },
  {
    links: { inHouses: true, inCells: true },
    cycle: { technique: 'Alternating Cycle', rating: 7.0 },
    chain: { technique: 'Alternating Chain', rating: 7.0 },
  },
];

const LENGTH_STEPS = [4, 6, 8, 12, 16, 24, 32, 48, 64];

/** The lowest rated, then shortest, chain or cycle of strong and weak links in turn. */
export function chain(grid: Grid): Finding | undefined {
  let best: { finding: Finding; length: number } | undefined;
  const beatsBest = (base: number, length: number): boolean =>
    !best || (ratingOf(base, length) - best.finding.rating || length - best.length) < 0;

  for (const family of FAMILIES) {
    const graph = linkGraph(grid, family.links);
    const isWorthwhile = (length: number): boolean => beatsBest(family.cycle.rating, length);
    for (const start of graph.candidates.keys()) {
      for (const { nodes, closed } of walkFrom(graph, start, isWorthwhile)) {
        const kind = closed ? family.cycle : family.chain;
        // An open chain's length counts the candidate that it removes, once at each end.
        const length = nodes.length + (closed ? 0 : 2);
        if (!kind || !beatsBest(kind.rating, length)) continue;
        const remove = closed ? removalsOfCycle(grid, nodes) : excludedByBoth(grid, nodes, 0, -1);
        if (remove.length === 0) continue;
        const groups = nodes.map((node) => [node]);
        const finding: Finding = {
          technique: kind.technique,
          rating: ratingOf(kind.rating, length),
          remove,
          prove: () => chainProof(grid, groups, remove, closed),
        };
        best = { finding, length };
      }
    }
  }
  return best?.finding;
}

function ratingOf(base: number, length: number): number {
  return plusTenths(base, LENGTH_STEPS.filter((step) => length - 2 > step).length);
}

/** The candidates that two nodes both exclude; a negative index counts from the end. */
function excludedByBoth(
  grid: Grid,
  nodes: readonly Candidate[],
  i: number,
  j: number,
): Candidate[] {
  const [a, b] = [nodes.at(i), nodes.at(j)] as Candidate[];
  return grid
    .candidatesIn([a.cell, ...PEERS[a.cell]])
    .filter((each) => excludes(each, a) && excludes(each, b));
}

/** The candidates outside a cycle's cells that see its digit both where it is true and false. */
function removalsOfCycle(grid: Grid, nodes: readonly Candidate[]): Candidate[] {
  const outside = CELLS.filter((cell) => !nodes.some((node) => node.cell === cell));
  const seesSide = (candidate: Candidate, side: number): boolean =>
    nodes.some((node, index) => index % 2 === side && excludes(node, candidate));
  return grid.candidatesIn(outside).filter((each) => seesSide(each, 0) && seesSide(each, 1));
}
