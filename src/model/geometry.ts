import { LRUCache } from 'lru-cache';
import { allDigits, type DigitSet } from './bits';
import { type Constraint, constraintsFrom } from './constraint';
import { remembered } from './memo';
import type { Group, House } from './rule';
import { ruleOf, type Rules, rulesKey } from './rules';
import { boxAt, hasBoxes, nameOfCell, range, type Shape } from './shape';

/** Everything that follows from a puzzle's rules. A cell is its index in reading order, from 0. */
export class Geometry {
  readonly shape: Shape;
  readonly size: number;
  readonly cells: readonly number[];
  /** From 1 to `size`. */
  readonly digits: readonly number[];
  readonly allDigits: DigitSet;
  readonly rows: readonly House[];
  readonly columns: readonly House[];
  /** The boxes in reading order, or the jigsaw regions, or none. */
  readonly boxes: readonly House[];
  /** The rows, columns and boxes, and then what each further rule adds. */
  readonly groups: readonly Group[];
  /** The groups that hold every digit. */
  readonly houses: readonly House[];
  readonly constraints: readonly Constraint[];
  /** By cell. */
  readonly groupsOf: readonly (readonly Group[])[];
  readonly housesOf: readonly (readonly House[])[];
  readonly constraintsOf: readonly (readonly Constraint[])[];
  private peerLists: readonly (readonly number[])[] | undefined = undefined;

  /** 1 at `a * cells + b` if `a` and `b` must differ. It is made on first use. */
  private sight: Uint8Array | undefined = undefined;

  /** Call `geometryOf`, which shares one among equal rules. */
  constructor(readonly rules: Rules) {
    const { shape, extras } = rules;
    const { size } = (this.shape = shape);
    this.size = size;
    this.cells = range(size * size);
    this.digits = range(size).map((index) => index + 1);
    this.allDigits = allDigits(size);
    this.rows = this.partition('row', (cell) => this.rowOf(cell));
    this.columns = this.partition('column', (cell) => this.columnOf(cell));
    this.boxes = this.boxesOrRegions();
    const added = extras.flatMap(
      (extra) =>
        ruleOf(extra)
          .groups?.(extra, shape)
          .map((group) => ({ ...group, extra })) ?? [],
    );
    this.groups = [...this.rows, ...this.columns, ...this.boxes, ...added];
    this.houses = this.groups.filter(({ cells }) => cells.length === size);
    this.constraints = extras.flatMap((extra) => constraintsFrom(extra, rules));
    this.groupsOf = this.byCell(this.groups);
    this.housesOf = this.byCell(this.houses);
    this.constraintsOf = this.byCell(this.constraints);
  }

  /** By cell: the other cells that it must differ from. */
  get peers(): readonly (readonly number[])[] {
    return (this.peerLists ??= this.groupsOf.map(peersAmong));
  }

  /** Whether two cells must hold different digits. */
  sees(a: number, b: number): boolean {
    return (this.sight ??= this.sightTable())[a * this.cells.length + b] === 1;
  }

  /** From 0. */
  rowOf(cell: number): number {
    return Math.floor(cell / this.size);
  }

  /** From 0. */
  columnOf(cell: number): number {
    return cell % this.size;
  }

  /** As in `r3c5`. */
  cellName(cell: number): string {
    return nameOfCell(this.shape, cell);
  }

  /** Whether every two of the cells must hold different digits. */
  allDiffer(cells: readonly number[]): boolean {
    return cells.every((a) => cells.every((b) => a === b || this.sees(a, b)));
  }

  /** By cell: the index of its box or region, or -1 in a grid without them. */
  boxIndexes(): number[] {
    return this.cells.map((cell) => this.boxes.findIndex((box) => box.cells.includes(cell)));
  }

  private sightTable(): Uint8Array {
    const { length } = this.cells;
    const sight = new Uint8Array(length ** 2);
    for (const { cells } of this.groups) {
      for (const a of cells) for (const b of cells) sight[a * length + b] = Number(a !== b);
    }
    return sight;
  }

  private partition(kind: string, indexOf: (cell: number) => number): House[] {
    const parts = range(this.size).map((): number[] => []);
    for (const cell of this.cells) parts[indexOf(cell)].push(cell);
    return numbered(kind, parts);
  }

  private boxesOrRegions(): House[] {
    const { shape, regions } = this.rules;
    // Nothing shows a region's number, so it is named by its first cell, as a cage is.
    if (regions)
      return this.partition('region', (cell) => regions[cell]).map((region) => ({
        ...region,
        name: `the region at ${this.cellName(region.cells[0])}`,
      }));
    if (!hasBoxes(shape)) return [];
    const { size, boxRows, boxColumns } = shape;
    // A band has as many boxes as a box has rows.
    const cellsOf = (box: number): number[] =>
      boxAt(shape, box - (box % boxRows), (box % boxRows) * boxColumns);
    return numbered('box', range(size).map(cellsOf));
  }

  private byCell<T extends { readonly cells: readonly number[] }>(parts: readonly T[]): T[][] {
    const lists = this.cells.map((): T[] => []);
    for (const part of parts) for (const cell of part.cells) lists[cell].push(part);
    return lists;
  }
}

function numbered(kind: string, parts: readonly number[][]): House[] {
  return parts.map((cells, index) => ({ kind, name: `${kind} ${index + 1}`, cells }));
}

function peersAmong(groups: readonly Group[], cell: number): number[] {
  const peers = new Set(groups.flatMap(({ cells }) => cells));
  peers.delete(cell);
  return [...peers];
}

/** Each killer of a collection has its own geometry, so only the latest are kept. */
const byKey = new LRUCache<string, Geometry>({ max: 64 });
/** Most calls repeat the last one, and this spares them the key. */
let latest: { rules: Rules; geometry: Geometry } | undefined;

export function geometryOf(rules: Rules): Geometry {
  if (latest?.rules === rules) return latest.geometry;
  const geometry = remembered(byKey, rulesKey(rules), () => new Geometry(rules));
  latest = { rules, geometry };
  return geometry;
}
