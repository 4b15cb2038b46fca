import { DIGITS, HOUSES, type House } from '../../model/houses';
import type { Candidate } from '../../model/step';
import { pick, sizeOf } from '../bits';
import { chainProof } from '../chain-proof';
import { easiest, plusTenths, type Finding, type Technique } from '../finding';
import type { Grid } from '../grid';

/** The places that a house shares with each crossing house; the last three are for boxes only. */
const THIRDS = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444];

/** Some places of a digit, all in one box and one line. */
interface Group {
  readonly cells: readonly number[];
  /** The other places of the digit that see them all. */
  readonly seenBy: readonly number[];
}

/** The places of a digit in a house, split in two: if it is not in `from`, it is in `to`. */
interface StrongLink {
  readonly house: House;
  readonly from: Group;
  readonly to: Group;
}

type Chain = readonly StrongLink[];

/** A chain of `length` strong links of one digit. `rating` is for links on parallel lines. */
export function strongLinks(length: number, rating: number): Technique {
  return (grid) => {
    const findings = DIGITS.flatMap((digit) =>
      chainsOf(linksOf(grid, digit), length).map((chain) => describe(grid, digit, chain, rating)),
    );
    return easiest(findings);
  };
}

function linksOf(grid: Grid, digit: number): StrongLink[] {
  const links: StrongLink[] = [];
  for (const house of HOUSES) {
    const places = grid.places(house, digit);
    if (sizeOf(places) < 2) continue;
    const thirds = house.kind === 'box' ? THIRDS : THIRDS.slice(0, 3);
    const halves = new Set<number>();
    for (const third of thirds) {
      const rest = places & ~third;
      if (rest && rest !== places && thirds.some((other) => !(rest & ~other))) {
        halves.add(places & third).add(rest);
      }
    }
    const groupAt = (mask: number): Group => {
      const cells = pick(house.cells, mask);
      return { cells, seenBy: grid.seeing(cells, digit).map(({ cell }) => cell) };
    };
    for (const half of halves)
      links.push({ house, from: groupAt(half), to: groupAt(places ^ half) });
  }
  return links;
}

/** The chains that remove something. */
function chainsOf(links: readonly StrongLink[], length: number): Chain[] {
  const followers = new Map(links.map((link) => [link, links.filter((next) => joins(link, next))]));
  const chains: Chain[] = [];
  const extend = (chain: Chain): void => {
    if (chain.length === length) {
      if (victimsOf(chain).length > 0) chains.push(chain);
      return;
    }
    for (const next of followers.get(chain[chain.length - 1]) ?? []) {
      if (!chain.some((link) => overlap(link, next))) extend([...chain, next]);
    }
  };
  for (const link of links) extend([link]);
  return chains;
}

function joins(link: StrongLink, next: StrongLink): boolean {
  return next.from.cells.every((cell) => link.to.seenBy.includes(cell));
}

function holds({ from, to }: StrongLink, cell: number): boolean {
  return from.cells.includes(cell) || to.cells.includes(cell);
}

function overlap(a: StrongLink, b: StrongLink): boolean {
  const shared = (cell: number): boolean => holds(a, cell);
  return b.from.cells.some(shared) || b.to.cells.some(shared);
}

/** The places outside the chain that see both of its ends. */
function victimsOf(chain: Chain): number[] {
  const { seenBy } = chain[chain.length - 1].to;
  return chain[0].from.seenBy.filter(
    (cell) => seenBy.includes(cell) && !chain.some((link) => holds(link, cell)),
  );
}

function isGrouped({ from, to }: StrongLink): boolean {
  return from.cells.length + to.cells.length > 2;
}

function describe(grid: Grid, digit: number, chain: Chain, rating: number): Finding {
  const kinds = new Set(chain.map(({ house }) => house.kind));
  const candidatesOf = (cells: readonly number[]): Candidate[] =>
    cells.map((cell) => ({ cell, digit }));
  const remove = candidatesOf(victimsOf(chain));
  const tenths = chain.some(isGrouped) ? 3 : Math.max(kinds.size - 1, kinds.has('box') ? 1 : 0);
  return {
    technique: nameOf(chain, kinds),
    rating: plusTenths(rating, tenths),
    remove,
    prove: () => {
      const nodes = chain.flatMap(({ from, to }) => [from.cells, to.cells]).map(candidatesOf);
      return chainProof(grid, nodes, remove);
    },
  };
}

function nameOf(chain: Chain, kinds: ReadonlySet<House['kind']>): string {
  const prefix = chain.some(isGrouped) ? 'Grouped ' : '';
  if (chain.length > 2) return `${prefix}${chain.length === 3 ? 'Three' : 'Four'} Strong Links`;
  if (chain.some((link) => link.house.kind === 'box' && isGrouped(link))) return 'Empty Rectangle';
  if (kinds.has('box')) return `${prefix}Turbot Fish`;
  return `${prefix}${kinds.size === 1 ? 'Skyscraper' : 'Two-String Kite'}`;
}
