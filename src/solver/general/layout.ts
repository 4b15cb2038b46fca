import { countBits } from '../../model/bits';
import { pack, type PackedLists } from './lists';

export type Cells = readonly number[];

/**
 * The houses of a grid as flat tables. A seat is one cell of one house, `house * size + index`, and
 * a set of a house's seats is a bit mask by index.
 */
export class Layout {
  /** By seat. */
  readonly cellAt: Int32Array;
  /** By cell, two numbers for each of its houses: the house's first seat, and the cell's bit. */
  readonly seats: PackedLists;
  /**
   * By seat, three numbers for each other house that shares this cell and more: the shared cells
   * as seats of this house, the other's first seat, and the shared cells as seats of the other.
   */
  readonly overlaps: PackedLists;
  /** The most cells that two houses share. */
  readonly widestOverlap: number = 1;

  constructor(
    readonly size: number,
    readonly houses: readonly Cells[],
  ) {
    this.cellAt = Int32Array.from(houses.flat());
    const seats = Array.from({ length: size * size }, (): number[] => []);
    this.cellAt.forEach((cell, seat) => seats[cell].push(seat - (seat % size), 1 << (seat % size)));
    this.seats = pack(seats);
    const overlaps = Array.from(this.cellAt, (): number[] => []);
    for (const [house, cells] of houses.entries()) {
      for (const { first, members, seats } of this.crossings(cells)) {
        if (first === house * size) continue;
        this.widestOverlap = Math.max(this.widestOverlap, countBits(members));
        for (let index = 0; index < size; index++) {
          if (members & (1 << index)) overlaps[house * size + index].push(members, first, seats);
        }
      }
    }
    this.overlaps = pack(overlaps);
  }

  /** The houses that hold several of the cells, and which: by index in `cells`, and as seats. */
  crossings(cells: Cells): { first: number; members: number; seats: number }[] {
    const { starts, items } = this.seats;
    const found: { first: number; members: number; seats: number }[] = [];
    cells.forEach((cell, index) => {
      for (let at = starts[cell]; at < starts[cell + 1]; at += 2) {
        let crossing = found.find(({ first }) => first === items[at]);
        if (!crossing) found.push((crossing = { first: items[at], members: 0, seats: 0 }));
        crossing.members |= 1 << index;
        crossing.seats |= items[at + 1];
      }
    });
    return found.filter(({ members }) => countBits(members) > 1);
  }
}
