import { type Candidate, countBits } from '../../model/bits';
import type { Wording } from '../../model/wording';
import type { Proof } from '../finding';
import type { Grid } from '../grid';
import { type Argument, cellsOf, type Link } from '../step';
import { type Demand, housesAmong, wouldSettle } from '../suppose/choices';

/** One candidate, or several of one digit that count as true if any of them is. */
export type ChainNode = readonly Candidate[];

/** A chain with no more strong links than this, such as a Skyscraper, is seen at a glance. */
const SHORT_CHAIN = 2;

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
  const { words } = grid;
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
    : `So ${isTrue(words, first)} or ${isTrue(words, last)}`;
  const whole = {
    cells: cellsOf(candidates),
    houses: housesAmong(choices),
    candidates,
    links,
    text: `${conclusion}. Either way, ${words.removal(remove)}.`,
  };
  const parts = strongLinks.map((link, index): Argument => {
    const leading = links.slice(Math.max(0, 2 * index - 1), 2 * index + 1);
    return {
      text: inference(words, link, index),
      cells: cellsOf(first),
      houses: housesAmong([choices[index]]),
      candidates: strongLinks.slice(0, index + 1).flatMap(({ to }) => to),
      links: leading.map((each) => ({ ...each, directed: true })),
    };
  });
  return {
    ...whole,
    ...(parts.length > SHORT_CHAIN && { parts: [...parts, whole] }),
    where: candidates.every((each) => each.digit === digit)
      ? `Follow the places for ${words.digit(digit)}, starting at ${words.cells(cellsOf(first))}.`
      : `Follow a chain from the ${words.digit(digit)} in ${words.cells(cellsOf(first))}.`,
    text: [...parts, whole].map(({ text }) => text).join(' '),
    reliesOn: (gone) => choices.some((choice) => wouldSettle(choice, gone)),
  };
}

/** The cell or house that has no options but the two ends of a strong link. */
function choiceBehind(grid: Grid, { from, to }: Link): Demand {
  const { cell, digit } = from[0];
  if (cell === to[0].cell) return { cell };
  const cells = cellsOf([...from, ...to]);
  const [house] = grid
    .housesWith(cells)
    .filter((each) => countBits(grid.places(each, digit)) === cells.length);
  return { house, digit };
}

function inference(words: Wording, { from, to }: Link, index: number): string {
  return index === 0
    ? `If ${isFalse(words, from)}, ${isTrue(words, to)}.`
    : `Then ${isFalse(words, from)}, so ${isTrue(words, to)}.`;
}

function isTrue(words: Wording, node: ChainNode): string {
  const cells = words.cells(cellsOf(node));
  return `${node.length > 1 ? `one of ${cells}` : cells} is ${words.digit(node[0].digit)}`;
}

function isFalse(words: Wording, node: ChainNode): string {
  const { cell, digit } = node[0];
  return `${node.length > 1 ? `${words.cells(cellsOf(node))} are` : `${words.cell(cell)} is`} not ${words.digit(digit)}`;
}
