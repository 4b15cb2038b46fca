import { digitsIn, isSingle, setOf, type Candidate, type DigitSet } from '../../model/bits';
import { cellsHoldOnly, type Finding, type Proof } from '../finding';
import type { Grid } from '../grid';
import type { Argument } from '../step';

/** Three cells, and their watchers: the cells with two or three candidates that see all three. */
interface Triplet {
  readonly cells: readonly [number, number, number];
  readonly watchers: readonly number[];
}

/**
 * Removes a candidate if, with it, every way to fill the other two cells leaves a watcher no digit.
 */
export function alignedTriplet(grid: Grid): Finding | undefined {
  for (const triplet of triplets(grid)) {
    const remove = removalsOf(grid, triplet);
    if (remove.length === 0) continue;
    const prove = (): Proof => proofOf(grid, triplet, remove);
    return { technique: 'Aligned Triplet Exclusion', rating: 7.5, remove, prove };
  }
  return undefined;
}

/** Those with two watchers or more, as one alone proves no more than an XYZ-Wing. */
function triplets(grid: Grid): Triplet[] {
  const { cells, peers } = grid.geometry;
  const open = cells.filter((cell) => grid.isEmpty(cell));
  const small = peers.map((all) =>
    all.filter((peer) => grid.isEmpty(peer) && grid.count(peer) <= 3),
  );
  const found: Triplet[] = [];
  for (const first of open) {
    for (const second of open) {
      const shared = second > first ? small[first].filter((cell) => grid.sees(cell, second)) : [];
      if (shared.length < 2) continue;
      const thirds = small[first].concat(small[second].filter((cell) => !grid.sees(cell, first)));
      for (const third of thirds) {
        if (third === first || third === second) continue;
        let seen = 0;
        for (const cell of shared) if (grid.sees(cell, third)) seen++;
        if (seen < 2) continue;
        const watchers = shared.filter((cell) => grid.sees(cell, third));
        found.push({ cells: [first, second, third], watchers });
      }
    }
  }
  return found;
}

function removalsOf(grid: Grid, { cells, watchers }: Triplet): Candidate[] {
  const [a, b, c] = cells;
  let fitsA = 0;
  let fitsB = 0;
  let fitsC = 0;
  for (let restA = grid.at(a); restA !== 0; restA &= restA - 1) {
    const inA = restA & -restA;
    for (let restB = leftBy(grid, b, a, inA); restB !== 0; restB &= restB - 1) {
      const inB = restB & -restB;
      let inC = leftBy(grid, c, a, inA) & leftBy(grid, c, b, inB);
      for (const watcher of watchers) {
        const left = grid.at(watcher) & ~(inA | inB);
        if (left === 0) inC = 0;
        else if (isSingle(left)) inC &= ~left;
      }
      if (inC === 0) continue;
      fitsA |= inA;
      fitsB |= inB;
      fitsC |= inC;
      if (fitsA === grid.at(a) && fitsB === grid.at(b) && fitsC === grid.at(c)) return [];
    }
  }
  return [fitsA, fitsB, fitsC].flatMap((fits, index) => grid.candidatesIn([cells[index]], ~fits));
}

/** The candidates of a cell once another holds a digit. */
function leftBy(grid: Grid, cell: number, other: number, held: DigitSet): DigitSet {
  return grid.sees(cell, other) ? grid.at(cell) & ~held : grid.at(cell);
}

function proofOf(grid: Grid, triplet: Triplet, remove: readonly Candidate[]): Proof {
  const { words } = grid;
  const { cells, watchers } = triplet;
  const all = [...cells, ...watchers];
  return {
    cells: all,
    candidates: grid.candidatesIn(all),
    where: `Look at ${words.cells(cells)}, and at the cells that see all three.`,
    branches: remove.map((candidate) => refutation(grid, triplet, candidate)),
    text: `${words.cells(watchers)} see all of ${words.cells(cells)}, and each needs a digit: ${words.removal(remove)}.`,
    reliesOn: cellsHoldOnly(all),
  };
}

function refutation(grid: Grid, { cells, watchers }: Triplet, assumed: Candidate): Argument {
  const { words } = grid;
  const [b, c] = cells.filter((cell) => cell !== assumed.cell);
  const held = setOf(assumed.digit);
  const cases = digitsIn(leftBy(grid, b, assumed.cell, held)).flatMap((inB) =>
    digitsIn(leftBy(grid, c, assumed.cell, held) & leftBy(grid, c, b, setOf(inB))).map((inC) => {
      const used = held | setOf(inB) | setOf(inC);
      const emptied = watchers.find((watcher) => (grid.at(watcher) & ~used) === 0) as number;
      return `${words.digit(inB)} and ${words.digit(inC)} leave no digit for ${words.cell(emptied)}`;
    }),
  );
  const all = [...cells, ...watchers];
  const pair = `${words.cell(b)} and ${words.cell(c)}`;
  return {
    text: `Suppose that ${words.being(assumed)}. Then nothing fits ${pair}${cases.length > 0 ? `: ${cases.join('; ')}` : ''}.`,
    cells: all,
    houses: [],
    candidates: [assumed, ...grid.candidatesIn([b, c, ...watchers])],
    links: [],
  };
}
