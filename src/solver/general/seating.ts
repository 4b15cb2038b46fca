import { countBits } from '../../model/bits';
import type { Cells } from '../../model/primitives/primitive';

/** The cells of a list that lie in one house: as bits by their index in the list, and as seats. */
interface Crossing {
  readonly house: number;
  members: number;
  seats: number;
}

/**
 * The houses of a grid as flat tables. A seat is one cell of one house. Seats are numbered on from
 * the cells, house by house, and a house goes by the number of its first seat. A set of a house's
 * seats is a bit mask.
 */
export class Seating {
  readonly cellCount: number;
  /** The cells and the seats. A house has as many seats as digits that it demands. */
  readonly demandCount: number;
  /** By seat. */
  readonly cellAt: Int32Array;
  /** By cell, two numbers for each of its houses: the house, and the bit of the cell's seat. */
  readonly seats: PackedLists;
  /**
   * By seat, three numbers for each other house that shares this cell and more: the shared cells
   * as seats of this house, the other house, and the shared cells as seats of that one.
   */
  readonly overlaps: PackedLists;
  /** By seat: itself and the seats of all its overlaps. */
  readonly reach: Int32Array;

  constructor(
    readonly size: number,
    readonly houses: readonly Cells[],
  ) {
    this.cellCount = size * size;
    this.demandCount = this.cellCount + houses.length * size;
    this.cellAt = new Int32Array(this.demandCount);
    this.cellAt.set(houses.flat(), this.cellCount);
    const seats = Array.from({ length: this.cellCount }, (): number[] => []);
    // It is read at any bit of a mask, even one that is no seat.
    this.reach = new Int32Array(this.demandCount + 32);
    for (let seat = this.cellCount; seat < this.demandCount; seat++) {
      this.reach[seat] = 1 << (seat % size);
      seats[this.cellAt[seat]].push(seat - (seat % size), this.reach[seat]);
    }
    this.seats = pack(seats);
    const overlaps = Array.from(this.cellAt, (): number[] => []);
    houses.forEach((cells, at) => this.addOverlaps(this.cellCount + at * size, cells, overlaps));
    this.overlaps = pack(overlaps);
  }

  /** The houses that hold several of the cells. */
  private crossings(cells: Cells): Crossing[] {
    const { starts, items } = this.seats;
    const found: Crossing[] = [];
    cells.forEach((cell, index) => {
      for (let at = starts[cell]; at < starts[cell + 1]; at += 2) {
        let crossing = found.find(({ house }) => house === items[at]);
        if (!crossing) found.push((crossing = { house: items[at], members: 0, seats: 0 }));
        crossing.members |= 1 << index;
        crossing.seats |= items[at + 1];
      }
    });
    return found.filter(({ members }) => countBits(members) > 1);
  }

  private addOverlaps(own: number, cells: Cells, overlaps: number[][]): void {
    for (const { house, members, seats } of this.crossings(cells)) {
      if (house === own) continue;
      for (let index = 0; index < this.size; index++) {
        if ((members & (1 << index)) === 0) continue;
        overlaps[own + index].push(members, house, seats);
        this.reach[own + index] |= members;
      }
    }
  }
}

/** Lists of integers, packed: list `i` is `items` from `starts[i]` to before `starts[i + 1]`. */
export interface PackedLists {
  readonly starts: Int32Array;
  readonly items: Int32Array;
}

export function pack(lists: readonly (readonly number[])[]): PackedLists {
  const starts = new Int32Array(lists.length + 1);
  lists.forEach((list, index) => (starts[index + 1] = starts[index] + list.length));
  const items = new Int32Array(starts[lists.length]);
  lists.forEach((list, index) => items.set(list, starts[index]));
  return { starts, items };
}
