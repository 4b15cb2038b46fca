import { countBits, lowestBit, setOf, type DigitSet } from '../model/bits';
import { candidatesAt } from '../model/candidates';
import type { Digits } from '../model/digits';
import {
  ALL_DIGITS,
  HOUSES,
  boxOf,
  CELLS,
  columnOf,
  DIGITS,
  NINE,
  PEERS,
  rowOf,
  type House,
} from '../model/houses';
import type { Candidate } from './step';
import { pick } from './bits';
import { seesAll } from './geometry';

const INDEXES = new Map(HOUSES.map((house, index) => [house, index]));

function indexOf(house: House): number {
  return INDEXES.get(house) as number;
}

/** The candidates of a position, kept both by cell and by house. A filled cell has none. */
export class Grid {
  private constructor(
    private readonly byCell: DigitSet[],
    /** For each house and digit, a mask of indexes into the house's cells. */
    private readonly byHouse: number[],
    private readonly missingByHouse: DigitSet[],
    private readonly filled: boolean[],
  ) {}

  /** An empty cell has the digits that no peer holds; of those, only its marks if it has any. */
  static of(digits: Digits, marks: readonly DigitSet[] = []): Grid {
    const grid = new Grid(
      new Array<number>(81).fill(0),
      new Array<number>(27 * 9).fill(0),
      new Array<number>(27).fill(ALL_DIGITS),
      new Array<boolean>(81).fill(false),
    );
    for (const cell of CELLS) {
      if (digits[cell]) grid.fill(cell, digits[cell]);
      else grid.toggle(cell, candidatesAt(NINE, digits, cell) & (marks[cell] || ALL_DIGITS));
    }
    return grid;
  }

  copy(): Grid {
    const { byCell, byHouse, missingByHouse, filled } = this;
    return new Grid(byCell.slice(), byHouse.slice(), missingByHouse.slice(), filled.slice());
  }

  isSolved(): boolean {
    return !this.filled.includes(false);
  }

  isEmpty(cell: number): boolean {
    return !this.filled[cell];
  }

  /** The candidates of a cell. */
  at(cell: number): DigitSet {
    return this.byCell[cell];
  }

  count(cell: number): number {
    return countBits(this.byCell[cell]);
  }

  has(cell: number, digit: number): boolean {
    return (this.byCell[cell] & setOf(digit)) !== 0;
  }

  /** The digits that the house still lacks. */
  missing(house: House): DigitSet {
    return this.missingByHouse[indexOf(house)];
  }

  /** Where the digit can go in the house, as a mask of indexes into its cells. */
  places(house: House, digit: number): number {
    return this.byHouse[indexOf(house) * 9 + digit - 1];
  }

  /** The places of 1 to 9 in the house. */
  placesByDigit(house: House): number[] {
    const first = indexOf(house) * 9;
    return this.byHouse.slice(first, first + 9);
  }

  cellsFor(house: House, digit: number): number[] {
    return pick(house.cells, this.places(house, digit));
  }

  /** The candidates of these cells, or only those among `digits`. */
  candidatesIn(cells: readonly number[], digits: DigitSet = ALL_DIGITS): Candidate[] {
    const found: Candidate[] = [];
    for (const cell of cells) {
      for (let rest = this.byCell[cell] & digits; rest; rest &= rest - 1) {
        found.push({ cell, digit: DIGITS[lowestBit(rest)] });
      }
    }
    return found;
  }

  /** The candidates for the digit that see all of the cells. */
  seeing(cells: readonly number[], digit: number): Candidate[] {
    const found: Candidate[] = [];
    for (const cell of PEERS[cells[0]]) {
      if (this.has(cell, digit) && seesAll(cell, cells)) found.push({ cell, digit });
    }
    return found;
  }

  place({ cell, digit }: Candidate): void {
    const set = setOf(digit);
    this.toggle(cell, this.byCell[cell]);
    this.fill(cell, digit);
    for (const peer of PEERS[cell]) if (this.byCell[peer] & set) this.toggle(peer, set);
  }

  remove({ cell, digit }: Candidate): void {
    this.toggle(cell, this.byCell[cell] & setOf(digit));
  }

  private fill(cell: number, digit: number): void {
    const others = ~setOf(digit);
    this.filled[cell] = true;
    this.missingByHouse[rowOf(cell)] &= others;
    this.missingByHouse[9 + columnOf(cell)] &= others;
    this.missingByHouse[18 + boxOf(cell)] &= others;
  }

  private toggle(cell: number, digits: DigitSet): void {
    const row = rowOf(cell);
    const column = columnOf(cell);
    const box = boxOf(cell);
    this.byCell[cell] ^= digits;
    for (let rest = digits; rest; rest &= rest - 1) {
      const offset = lowestBit(rest);
      this.byHouse[row * 9 + offset] ^= 1 << column;
      this.byHouse[(9 + column) * 9 + offset] ^= 1 << row;
      this.byHouse[(18 + box) * 9 + offset] ^= 1 << ((row % 3) * 3 + (column % 3));
    }
  }
}
