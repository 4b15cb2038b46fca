import { countBits } from '../model/bits';
import { cellName, type House } from '../model/houses';
import type { Candidate, Link } from './step';
import { wouldSettle, type Choice } from './choices';
import type { Proof } from './finding';
import { sharedHouses } from './geometry';
import type { Grid } from './grid';
import { cellList, removal } from './phrases';

/** One candidate, or several of one digit that count as true if any of them is. */
export type ChainNode = readonly Candidate[];

/**
 * The proof of a chain whose links are strong and weak in turn, starting and ending strong. If it
 * is a `cycle`, a weak link joins its two ends too.
 */
export function chainProof(
  grid: Grid,
  nodes: readonly ChainNode[],
  remove: readonly Candidate[],
  cycle = false,
): Proof {
  const [first, last] = [nodes[0], nodes[nodes.length - 1]];
  const links = (cycle ? nodes : nodes.slice(0, -1)).map((from, index): Link => ({
    from,
    to: nodes[index + 1] ?? first,
    strong: index % 2 === 0,
  }));
  const strongLinks = links.filter(({ strong }) => strong);
  const choices = strongLinks.map((link) => choiceBehind(grid, link));
  const candidates = nodes.flat();
  const { digit } = first[0];
  const conclusion = cycle
    ? `The two ends exclude each other, so the chain is a ring in which every second candidate is true`
    : `So ${isTrue(first)} or ${isTrue(last)}`;
  return {
    cells: [...new Set(cellsOf(candidates))],
    houses: choices.flatMap((choice): House[] => ('house' in choice ? [choice.house] : [])),
    candidates,
    links,
    where: candidates.every((each) => each.digit === digit)
      ? `Follow the places for ${digit}, starting at ${cellList(cellsOf(first))}.`
      : `Follow a chain from the ${digit} in ${cellList(cellsOf(first))}.`,
    text: `${strongLinks.map(inference).join(' ')} ${conclusion}. Either way, ${removal(remove)}.`,
    reliesOn: (gone) => choices.some((choice) => wouldSettle(choice, gone)),
  };
}

/** The cell or house that has no options but the two ends of a strong link. */
function choiceBehind(grid: Grid, { from, to }: Link): Choice {
  const { cell, digit } = from[0];
  if (cell === to[0].cell) return { cell };
  const cells = cellsOf([...from, ...to]);
  const [house] = sharedHouses(cells).filter(
    (each) => countBits(grid.places(each, digit)) === cells.length,
  );
  return { house, digit };
}

function inference({ from, to }: Link, index: number): string {
  return index === 0
    ? `If ${isFalse(from)}, ${isTrue(to)}.`
    : `Then ${isFalse(from)}, so ${isTrue(to)}.`;
}

function isTrue(node: ChainNode): string {
  const cells = cellList(cellsOf(node));
  return `${node.length > 1 ? `one of ${cells}` : cells} is ${node[0].digit}`;
}

function isFalse(node: ChainNode): string {
  const { cell, digit } = node[0];
  return `${node.length > 1 ? `${cellList(cellsOf(node))} are` : `${cellName(cell)} is`} not ${digit}`;
}

function cellsOf(candidates: readonly Candidate[]): number[] {
  return candidates.map(({ cell }) => cell);
}
