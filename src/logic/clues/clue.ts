import { isSingle } from '../../model/bits';
import type { Constraint } from '../../model/constraint';
import { Geometry } from '../../model/geometry';
import { oncePer, remembered } from '../../model/memo';
import type { Cells } from '../../model/primitives/primitive';
import type { House } from '../../model/rule';
import { range } from '../../model/shape';
import type { Finding, Technique } from '../finding';
import { Grid } from '../grid';
import { type Sets, setsOf, Ways } from './ways';

/** What the techniques reason from: one clue of the puzzle, or a few that are read together. */

/** The cells outside a clue that see the same two or more of its cells. */
export interface Onlookers {
  /** Indexes into the clue's cells. */
  readonly seen: readonly number[];
  readonly cells: number[];
}

/** Two or more cells that a clue has in a house, as a mask of indexes into the house. */
interface Share {
  readonly house: House;
  readonly mask: number;
}

export class Clue {
  readonly cells: Cells;
  /** All the parts as one. */
  readonly whole: Constraint;
  private knownWays?: Ways;
  private knownShares?: readonly Share[];
  private knownOnlookers?: readonly Onlookers[];

  constructor(
    readonly parts: readonly Constraint[],
    readonly geometry: Geometry,
  ) {
    const cells = (this.cells = [...new Set(parts.flatMap((part) => part.cells))]);
    const primitives = parts.flatMap((part) => part.primitives);
    this.whole = parts.length > 1 ? { ...parts[0], cells, primitives } : parts[0];
  }

  /** With no digit twice among cells that see each other. */
  get ways(): Ways {
    const { geometry } = this;
    return (this.knownWays ??= new Ways(this.whole, geometry.size, (a, b) => geometry.sees(a, b)));
  }

  /** As if there were no rows, columns or boxes. They show whether a proof needs to mention those. */
  waysWithoutSight(): Ways {
    return new Ways(this.whole, this.geometry.size, () => false);
  }

  get shares(): readonly Share[] {
    return (this.knownShares ??= sharesOf(this.cells, this.geometry));
  }

  get onlookers(): readonly Onlookers[] {
    return (this.knownOnlookers ??= onlookersOf(this.cells, this.geometry));
  }
}

function sharesOf(cells: Cells, { housesOf }: Geometry): Share[] {
  return [...new Set(cells.flatMap((cell) => housesOf[cell]))]
    .map((house) => ({
      house,
      mask: house.cells.reduce((mask, cell, at) => mask | (Number(cells.includes(cell)) << at), 0),
    }))
    .filter(({ mask }) => !isSingle(mask));
}

function onlookersOf(cells: Cells, { peers }: Geometry): Onlookers[] {
  const seenBy = new Map<number, number[]>();
  cells.forEach((cell, at) => {
    for (const peer of peers[cell]) remembered(seenBy, peer, (): number[] => []).push(at);
  });
  const bySeen = new Map<string, Onlookers>();
  for (const [cell, seen] of seenBy) {
    if (seen.length > 1 && !cells.includes(cell))
      remembered(bySeen, seen.join(), (): Onlookers => ({ seen, cells: [] })).cells.push(cell);
  }
  return [...bySeen.values()];
}

/** Which clues a technique looks at, the shortest first. */
export type Clues = (geometry: Geometry) => readonly Clue[];

export const everyClue: Clues = oncePer((geometry: Geometry) =>
  shortestFirst(geometry.constraints.map((constraint) => new Clue([constraint], geometry))),
);

/** Cages have techniques of their own, which name their combinations. */
export const loneClues: Clues = oncePer((geometry: Geometry) =>
  everyClue(geometry).filter(({ cells, whole }) => cells.length > 1 && whole.sum === undefined),
);

/** More cells than these are too many to keep in mind: at a glance, in two clues, and in three. */
const MOST_CELLS = { ofShort: 6, ofTwo: 12, ofThree: 6 };

/** The lone clues that can be taken in at a glance: those of a few cells, or within one house. */
export const shortClues: Clues = oncePer((geometry: Geometry) =>
  loneClues(geometry).filter(
    ({ cells, whole }) => cells.length <= MOST_CELLS.ofShort || shareHouse(whole, whole, geometry),
  ),
);

/** Two clues that share a cell or lie in sight of each other. */
export const cluePairs: Clues = oncePer((geometry: Geometry) => {
  const all = loneClues(geometry).length > 0 ? linkable(geometry) : [];
  const pairs = all.flatMap((second, at) =>
    all
      .slice(0, at)
      .filter((first) => first.sum === undefined || second.sum === undefined)
      .filter((first) => shareCell(first, second) || areInSight(first, second, geometry))
      .map((first) => new Clue([first, second], geometry)),
  );
  return shortestFirst(pairs.filter(({ cells }) => cells.length <= MOST_CELLS.ofTwo));
});

/** A larger grid can have too many to look through. */
const LARGEST_WITH_TRIPLES = 9;

/** Three short clues, such as dots, each of which shares a cell or a house with another. */
export const clueTriples: Clues = oncePer((geometry: Geometry) => {
  if (geometry.size > LARGEST_WITH_TRIPLES) return [];
  const all = linkable(geometry).filter((one) => isDrawn(one) && one.sum === undefined);
  const near = all.map((one) =>
    range(all.length).filter(
      (at) => all[at] !== one && (shareCell(one, all[at]) || shareHouse(one, all[at], geometry)),
    ),
  );
  const triples = new Map<string, Clue>();
  near.forEach((others, middle) => {
    for (const a of others) {
      for (const b of others.filter((other) => other > a)) {
        const indexes = [a, middle, b].sort((x, y) => x - y);
        const parts = indexes.map((at) => all[at]);
        remembered(triples, indexes.join(), () => new Clue(parts, geometry));
      }
    }
  });
  return shortestFirst(
    [...triples.values()].filter(({ cells }) => cells.length <= MOST_CELLS.ofThree),
  );
});

function linkable({ constraints }: Geometry): Constraint[] {
  return constraints.filter(({ cells }) => cells.length > 1);
}

/** A rule for the whole grid holds between all neighbours, where there is nothing to see. */
function isDrawn({ extra }: Constraint): boolean {
  return extra.cells.length > 0;
}

function shareCell(a: Constraint, b: Constraint): boolean {
  return a.cells.some((cell) => b.cells.includes(cell));
}

function shareHouse(a: Constraint, b: Constraint, { housesOf }: Geometry): boolean {
  return housesOf[a.cells[0]].some(({ cells }) =>
    [...a.cells, ...b.cells].every((cell) => cells.includes(cell)),
  );
}

/** Each cell of one sees at least half of the other. */
function areInSight(a: Constraint, b: Constraint, geometry: Geometry): boolean {
  const watches = (one: Cells, other: Cells): boolean =>
    one.every(
      (cell) => 2 * other.filter((each) => geometry.sees(cell, each)).length >= other.length,
    );
  return isDrawn(a) && isDrawn(b) && (watches(a.cells, b.cells) || watches(b.cells, a.cells));
}

function shortestFirst(clues: Clue[]): Clue[] {
  return clues.sort((a, b) => a.cells.length - b.cells.length);
}

export function inSomeClue(
  clues: Clues,
  find: (grid: Grid, clue: Clue) => Finding | undefined,
): Technique {
  return (grid) => {
    for (const clue of clues(grid.geometry)) {
      const finding = clue.cells.some((cell) => grid.isEmpty(cell)) && find(grid, clue);
      if (finding) return finding;
    }
    return undefined;
  };
}

/** A step changes few clues, so what follows from a clue's candidates is kept until they change. */
export function untilChanged<T>(
  derive: (clue: Clue, sets: Sets) => T,
): (grid: Grid, clue: Clue) => T {
  const latest = new WeakMap<Clue, { sets: Sets; value: T }>();
  return (grid, clue) => {
    const known = latest.get(clue);
    if (known?.sets.every((set, at) => set === grid.possibleAt(clue.cells[at]))) return known.value;
    const sets = setsOf(grid, clue);
    const value = derive(clue, sets);
    latest.set(clue, { sets, value });
    return value;
  };
}
