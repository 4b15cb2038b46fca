import type { Candidate } from '../../model/bits';
import { chainRating, type Finding } from '../finding';
import type { Grid } from '../grid';
import { isSame } from '../step';
import { chainProof } from './chain-proof';
import { linkGraph, walkFrom, type LinkKinds } from './link-graph';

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

/** The lowest rated, then shortest, chain or cycle of strong and weak links in turn. */
export function chain(grid: Grid): Finding | undefined {
  let best: { finding: Finding; length: number } | undefined;
  const beatsBest = (base: number, length: number): boolean =>
    !best || (chainRating(base, length) - best.finding.rating || length - best.length) < 0;

  for (const family of FAMILIES) {
    const isWorthwhile = (length: number): boolean => beatsBest(family.cycle.rating, length);
    if (!isWorthwhile(0)) continue;
    const graph = linkGraph(grid, family.links);
    for (const start of graph.candidates.keys()) {
      for (const { nodes, closed } of walkFrom(graph, start, isWorthwhile)) {
        const kind = closed ? family.cycle : family.chain;
        // An open chain's length counts the candidate that it removes, once at each end.
        const length = nodes.length + (closed ? 0 : 2);
        if (!kind || !beatsBest(kind.rating, length)) continue;
        const remove = closed ? removalsOfCycle(grid, nodes) : removalsOfChain(grid, nodes);
        if (remove.length === 0) continue;
        const groups = nodes.map((node) => [node]);
        const finding: Finding = {
          technique: kind.technique,
          rating: chainRating(kind.rating, length),
          remove,
          prove: () => chainProof(grid, groups, remove, closed),
        };
        best = { finding, length };
      }
    }
  }
  return best?.finding;
}

/** The candidates that both ends of a chain exclude. */
function removalsOfChain(grid: Grid, nodes: readonly Candidate[]): Candidate[] {
  const [first, last] = [nodes[0], nodes[nodes.length - 1]];
  return grid
    .candidatesIn([first.cell, ...grid.geometry.peers[first.cell]])
    .filter((each) => grid.excludes(each, first) && grid.excludes(each, last));
}

/**
 * Either the even nodes of a cycle are true or the odd ones. These are the candidates outside its
 * cells that see their digit in both.
 */
function removalsOfCycle(grid: Grid, nodes: readonly Candidate[]): Candidate[] {
  const odd = nodes.filter((_, index) => index % 2 === 1);
  const remove: Candidate[] = [];
  for (const even of nodes.filter((node) => !odd.includes(node))) {
    for (const victim of grid.seeing([even.cell], even.digit)) {
      if (!odd.some((node) => grid.excludes(node, victim))) continue;
      if (nodes.some(({ cell }) => cell === victim.cell)) continue;
      if (!remove.some((known) => isSame(known, victim))) remove.push(victim);
    }
  }
  return remove;
}
