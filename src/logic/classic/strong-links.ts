import { pick, type Candidate } from '../../model/bits';
import type { House } from '../../model/rule';
import { easiest, plusTenths, type Finding, type Technique } from '../finding';
import type { Grid } from '../grid';
import {
  both,
  cellSetOf,
  cellsIn,
  either,
  isWithin,
  meets,
  peersOf,
  without,
  type CellSet,
} from './cell-set';
import { chainProof } from './chain-proof';

/** Some places of a digit, all in one box and one line. */
interface Group {
  readonly cells: CellSet;
  /** The places outside the link that see them all. */
  readonly seenBy: CellSet;
}

/** The places of a digit in a house, split in two: if it is not in `from`, it is in `to`. */
interface StrongLink {
  readonly house: House;
  readonly cells: CellSet;
  readonly from: Group;
  readonly to: Group;
}

interface Chain {
  readonly links: readonly StrongLink[];
  /** The places that see both of its ends. */
  readonly victims: CellSet;
}

const LINE_THIRDS = [0o007, 0o070, 0o700];
const BOX_THIRDS = [...LINE_THIRDS, 0o111, 0o222, 0o444];

/** A chain of `length` strong links of one digit. `rating` is for links on parallel lines. */
export function strongLinks(length: number, rating: number): Technique {
  return (grid) => {
    const findings = grid.geometry.digits.flatMap((digit) =>
      chainsOf(linksOf(grid, digit), length).map((chain) => describe(grid, digit, chain, rating)),
    );
    return easiest(findings);
  };
}

/** Each link in both directions, unless no other place sees one of its ends. */
function linksOf(grid: Grid, digit: number): StrongLink[] {
  const everywhere = cellSetOf(grid.geometry.cells.filter((cell) => grid.has(cell, digit)));
  const links: StrongLink[] = [];
  for (const house of grid.geometry.houses) {
    const places = grid.places(house, digit);
    if (places === 0) continue;
    for (const half of halvesOf(places, house)) {
      const cells = cellSetOf(pick(house.cells, places));
      const outside = without(everywhere, cells);
      const from = groupOf(pick(house.cells, half), outside);
      const to = groupOf(pick(house.cells, places ^ half), outside);
      if (meets(from.seenBy, outside) && meets(to.seenBy, outside)) {
        links.push({ house, cells, from, to }, { house, cells, from: to, to: from });
      }
    }
  }
  return links;
}

/** For each way to split the places into two groups, one of the two groups. */
function halvesOf(places: number, house: House): number[] {
  // The three cells that the house shares with each crossing box or line.
  const thirds = house.kind === 'box' ? BOX_THIRDS : LINE_THIRDS;
  const halves: number[] = [];
  for (const third of thirds) {
    const rest = places & ~third;
    if (rest === 0 || rest === places || !thirds.some((other) => !(rest & ~other))) continue;
    const half = Math.min(rest, places ^ rest);
    if (!halves.includes(half)) halves.push(half);
  }
  return halves;
}

function groupOf(cells: readonly number[], outside: CellSet): Group {
  let seenBy = outside;
  for (const cell of cells) seenBy = both(seenBy, peersOf(cell));
  return { cells: cellSetOf(cells), seenBy };
}

/** The chains that remove something. */
function chainsOf(links: readonly StrongLink[], length: number): Chain[] {
  const chains: Chain[] = [];
  const path: StrongLink[] = [];
  const followers = links.map((link) => followersOf(link, links));
  const extend = (index: number, suspects: CellSet, used: CellSet): void => {
    const link = links[index];
    path.push(link);
    if (path.length < length) {
      for (const at of followers[index]) {
        const { cells, to } = links[at];
        if (meets(used, cells) || isWithin(suspects, cells)) continue;
        if (path.length + 1 === length && !meets(suspects, to.seenBy)) continue;
        extend(at, without(suspects, cells), either(used, cells));
      }
    } else chains.push({ links: [...path], victims: both(suspects, link.to.seenBy) });
    path.pop();
  };
  links.forEach(({ from, cells }, index) => extend(index, from.seenBy, cells));
  return chains;
}

/** The indexes of the links that start in sight of this one's end. */
function followersOf({ to }: StrongLink, links: readonly StrongLink[]): number[] {
  const followers: number[] = [];
  for (let index = 0; index < links.length; index++) {
    if (isWithin(links[index].from.cells, to.seenBy)) followers.push(index);
  }
  return followers;
}

function isGrouped({ cells }: StrongLink): boolean {
  return cellsIn(cells).length > 2;
}

function describe(grid: Grid, digit: number, { links, victims }: Chain, rating: number): Finding {
  const kinds = new Set(links.map(({ house }) => house.kind));
  const candidatesOf = (cells: CellSet): Candidate[] =>
    cellsIn(cells).map((cell) => ({ cell, digit }));
  const remove = candidatesOf(victims);
  const tenths = links.some(isGrouped) ? 3 : Math.max(kinds.size - 1, kinds.has('box') ? 1 : 0);
  return {
    technique: nameOf(links, kinds),
    rating: plusTenths(rating, tenths),
    remove,
    prove: () => {
      const nodes = links.flatMap(({ from, to }) => [from.cells, to.cells]).map(candidatesOf);
      return chainProof(grid, nodes, remove);
    },
  };
}

function nameOf(links: readonly StrongLink[], kinds: ReadonlySet<House['kind']>): string {
  const prefix = links.some(isGrouped) ? 'Grouped ' : '';
  if (links.length > 2) return `${prefix}${links.length === 3 ? 'Three' : 'Four'} Strong Links`;
  if (links.some((link) => link.house.kind === 'box' && isGrouped(link))) return 'Empty Rectangle';
  if (kinds.has('box')) return `${prefix}Turbot Fish`;
  return `${prefix}${kinds.size === 1 ? 'Skyscraper' : 'Two-String Kite'}`;
}
