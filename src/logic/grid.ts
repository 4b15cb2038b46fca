import {
  countBits,
  lowestBit,
  lowestDigit,
  pick,
  setOf,
  type Candidate,
  type DigitSet,
} from '../model/bits';
import { geometryOf, type Geometry } from '../model/geometry';
import type { Position } from '../model/position';
import type { House } from '../model/rule';
import { Wording } from '../model/wording';
import { tablesOf, type HouseTables } from './house-tables';

/** The candidates of a position, kept both by cell and by house. A filled cell has none. */
export class Grid {
  private constructor(
    readonly geometry: Geometry,
    readonly tables: HouseTables,
    readonly words: Wording,
    private readonly digits: number[],
    private readonly byCell: DigitSet[],
    /** For each house and digit, a mask of indexes into the house's cells. */
    private readonly byHouse: number[],
    private readonly missingByHouse: DigitSet[],
  ) {}

  /** An empty cell has the digits that no peer holds. Marks prove nothing, so they are not read. */
  static of({ rules, symbols, grid: digits }: Position): Grid {
    const geometry = geometryOf(rules);
    const { cells, houses, peers, size, allDigits } = geometry;
    const grid = new Grid(
      geometry,
      tablesOf(geometry),
      new Wording({ rules, symbols }),
      new Array<number>(cells.length).fill(0),
      new Array<number>(cells.length).fill(0),
      new Array<number>(houses.length * size).fill(0),
      new Array<number>(houses.length).fill(allDigits),
    );
    const seen = new Array<DigitSet>(cells.length).fill(0);
    for (let cell = 0; cell < cells.length; cell++) {
      if (digits[cell] === 0) continue;
      grid.fill(cell, digits[cell]);
      const set = setOf(digits[cell]);
      for (const peer of peers[cell]) seen[peer] |= set;
    }
    for (const cell of cells) if (digits[cell] === 0) grid.toggle(cell, allDigits & ~seen[cell]);
    return grid;
  }

  /** The same before the first entry. */
  static ofGivens(position: Position): Grid {
    return Grid.of({ ...position, grid: position.givens });
  }

  copy(): Grid {
    return new Grid(
      this.geometry,
      this.tables,
      this.words,
      this.digits.slice(),
      this.byCell.slice(),
      this.byHouse.slice(),
      this.missingByHouse.slice(),
    );
  }

  isSolved(): boolean {
    return !this.digits.includes(0);
  }

  isEmpty(cell: number): boolean {
    return this.digits[cell] === 0;
  }

  /** The digit in a cell, or 0. */
  digitAt(cell: number): number {
    return this.digits[cell];
  }

  /** The candidates of a cell. */
  at(cell: number): DigitSet {
    return this.byCell[cell];
  }

  /** The candidates of an empty cell, or the digit of a filled one. */
  possibleAt(cell: number): DigitSet {
    return this.digits[cell] ? setOf(this.digits[cell]) : this.byCell[cell];
  }

  count(cell: number): number {
    return countBits(this.byCell[cell]);
  }

  has(cell: number, digit: number): boolean {
    return (this.byCell[cell] & setOf(digit)) !== 0;
  }

  /** The digits that the house still lacks. */
  missing(house: House): DigitSet {
    return this.missingByHouse[this.indexOf(house)];
  }

  /** Where the digit can go in the house, as a mask of indexes into its cells. */
  places(house: House, digit: number): number {
    return this.placesAt(this.indexOf(house), digit);
  }

  /** Into `tables.houses`. The next three take it, which saves a hot loop the look-up. */
  indexOf(house: House): number {
    return this.tables.indexes.get(house) as number;
  }

  missingAt(house: number): DigitSet {
    return this.missingByHouse[house];
  }

  placesAt(house: number, digit: number): number {
    return this.byHouse[house * this.geometry.size + digit - 1];
  }

  /** The places of each digit, from 1 up. */
  placesByDigitAt(house: number): number[] {
    const { size } = this.geometry;
    return this.byHouse.slice(house * size, (house + 1) * size);
  }

  cellsFor(house: House, digit: number): number[] {
    return pick(house.cells, this.places(house, digit));
  }

  /** The candidates of these cells, or only those among `digits`. */
  candidatesIn(cells: readonly number[], digits: DigitSet = ~0): Candidate[] {
    const found: Candidate[] = [];
    for (const cell of cells) {
      for (let rest = this.byCell[cell] & digits; rest; rest &= rest - 1) {
        found.push({ cell, digit: lowestDigit(rest) });
      }
    }
    return found;
  }

  /** Whether two cells must hold different digits. */
  sees(a: number, b: number): boolean {
    return this.geometry.sees(a, b);
  }

  /** Whether two candidates cannot both be true. */
  excludes(a: Candidate, b: Candidate): boolean {
    return a.digit === b.digit ? this.sees(a.cell, b.cell) : a.cell === b.cell;
  }

  /** The candidates for the digit that see all of the cells. */
  seeing(cells: readonly number[], digit: number): Candidate[] {
    const found: Candidate[] = [];
    for (const cell of this.geometry.peers[cells[0]]) {
      if (this.has(cell, digit) && cells.every((other) => this.sees(cell, other))) {
        found.push({ cell, digit });
      }
    }
    return found;
  }

  /** The houses that hold all of the cells. */
  housesWith(cells: readonly number[]): House[] {
    const { housesOf } = this.geometry;
    return housesOf[cells[0]].filter((house) => cells.every((at) => housesOf[at].includes(house)));
  }

  place({ cell, digit }: Candidate): void {
    const set = setOf(digit);
    this.toggle(cell, this.byCell[cell]);
    this.fill(cell, digit);
    for (const peer of this.geometry.peers[cell]) {
      if (this.byCell[peer] & set) this.toggle(peer, set);
    }
  }

  remove({ cell, digit }: Candidate): void {
    this.toggle(cell, this.byCell[cell] & setOf(digit));
  }

  private fill(cell: number, digit: number): void {
    const slots = this.tables.slots[cell];
    this.digits[cell] = digit;
    for (let at = 0; at < slots.length; at += 2) this.missingByHouse[slots[at]] &= ~setOf(digit);
  }

  private toggle(cell: number, digits: DigitSet): void {
    const slots = this.tables.slots[cell];
    const { size } = this.geometry;
    this.byCell[cell] ^= digits;
    for (let rest = digits; rest; rest &= rest - 1) {
      const offset = lowestBit(rest);
      for (let at = 0; at < slots.length; at += 2) {
        this.byHouse[slots[at] * size + offset] ^= slots[at + 1];
      }
    }
  }
}
