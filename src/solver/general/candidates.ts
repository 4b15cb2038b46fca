import { allDigits, countBits, lowestBit, setOf, type DigitSet } from '../../model/bits';
import type { Digits } from '../../model/digits';
import type { Cells, Layout } from './layout';
import { pack, type PackedLists } from './lists';

/** Narrows the candidates of some cells, and runs again whenever one of them changes. */
export interface Propagator {
  readonly cells: Cells;
  /** False if its condition can no longer be met. */
  run(candidates: Candidates): boolean;
}

/** What is still possible in a grid, and everything that follows from it without a guess. */
export class Candidates {
  /**
   * First each cell's digits. Then, at `cellCount + house * size + digit - 1`, the seats that are
   * left for a digit in a house, or 0 once it is placed. So each entry lists the ways to meet one
   * demand, and a copy of this array is all that it takes to undo a guess.
   */
  readonly options: Int32Array;
  /** By entry of `options`: how often it took part in a contradiction, the latest counting most. */
  readonly blame: Float64Array;
  blameStep = 1;
  readonly cellCount: number;
  /** Cells that are down to one digit, which their peers have yet to lose. */
  private readonly settled: Int32Array;
  private settledCount = 0;
  /** Entries for a digit in a house that are down to one seat, and to a few. */
  private readonly lone: Int32Array;
  private loneCount = 0;
  private readonly few: Int32Array;
  private fewCount = 0;
  /** Sets of propagators, 32 to a word: those that are due, and by cell those that watch it. */
  private readonly due: Int32Array;
  private readonly watchers: Int32Array;
  private readonly words: number;
  private readonly otherPeers: PackedLists;

  /** `otherPeers` lists by cell those that it must differ from, but shares no house with. */
  constructor(
    readonly layout: Layout,
    otherPeers: readonly Cells[],
    private readonly propagators: readonly Propagator[],
  ) {
    this.cellCount = layout.size ** 2;
    this.options = new Int32Array(this.cellCount + layout.cellAt.length);
    this.blame = new Float64Array(this.options.length);
    this.settled = new Int32Array(this.cellCount);
    this.lone = new Int32Array(layout.cellAt.length);
    this.few = new Int32Array(layout.cellAt.length * layout.widestOverlap);
    this.otherPeers = pack(otherPeers);
    this.words = Math.ceil(propagators.length / 32);
    this.due = new Int32Array(this.words);
    this.watchers = new Int32Array(this.cellCount * this.words);
    propagators.forEach(({ cells }, index) => {
      for (const cell of cells) this.watchers[cell * this.words + (index >> 5)] |= 1 << index;
    });
  }

  /** Starts on a grid. False if it shows already that there is no solution. */
  load(digits: Digits): boolean {
    const { size } = this.layout;
    this.forgetWork();
    this.options.fill(allDigits(size));
    this.blame.fill(1);
    this.blameStep = 1;
    for (let index = 0; index < this.propagators.length; index++)
      this.due[index >> 5] |= 1 << index;
    for (let cell = 0; cell < this.cellCount; cell++) {
      const digit = digits[cell];
      if (digit === 0) continue;
      if ((digit & 31) !== digit || digit > size || !this.keep(cell, setOf(digit))) return false;
    }
    return true;
  }

  /** Leaves a cell only the digits that are in `kept`. False on a contradiction. */
  keep(cell: number, kept: DigitSet): boolean {
    const lost = this.options[cell] & ~kept;
    return lost === 0 || this.remove(cell, lost);
  }

  /** Takes a digit, given as its bit's index, from some seats of a house that all still have it. */
  clearSeats(first: number, seats: number, digitIndex: number): boolean {
    const { cellAt } = this.layout;
    for (; seats !== 0; seats &= seats - 1) {
      if (!this.remove(cellAt[first + lowestBit(seats)], 1 << digitIndex)) return false;
    }
    return true;
  }

  /** Draws every conclusion, the cheapest kind first. False if there is no solution. */
  deduce(): boolean {
    for (let holds = true; holds;) {
      if (this.settledCount > 0) holds = this.place(this.settled[--this.settledCount]);
      else if (this.loneCount > 0) holds = this.hiddenSingle(this.lone[--this.loneCount]);
      else if (this.fewCount > 0) holds = this.lockedCandidates(this.few[--this.fewCount]);
      else {
        let word = 0;
        while (word < this.words && this.due[word] === 0) word++;
        if (word === this.words) return true;
        holds = this.runFirstOf(word);
      }
    }
    return false;
  }

  /** Drops what a contradiction has left undone. */
  forgetWork(): void {
    this.settledCount = this.loneCount = this.fewCount = 0;
    for (let word = 0; word < this.words; word++) this.due[word] = 0;
  }

  /** Every change of a cell goes through here. The cell must have all the `lost` digits. */
  private remove(cell: number, lost: DigitSet): boolean {
    const { options, cellCount, words } = this;
    const left = options[cell] ^ lost;
    if (left === 0) return this.fail(cell);
    options[cell] = left;
    if ((left & (left - 1)) === 0) this.settled[this.settledCount++] = cell;
    for (let word = 0; word < words; word++) this.due[word] |= this.watchers[cell * words + word];
    const { starts, items } = this.layout.seats;
    for (let at = starts[cell], end = starts[cell + 1]; at < end; at += 2) {
      for (let digits = lost; digits !== 0; digits &= digits - 1) {
        const seat = items[at] + lowestBit(digits);
        if (options[cellCount + seat] === 0) continue;
        const seats = (options[cellCount + seat] ^= items[at + 1]);
        if (seats === 0) return this.fail(cellCount + seat);
        if ((seats & (seats - 1)) === 0) this.lone[this.loneCount++] = seat;
        else if (countBits(seats) <= this.layout.widestOverlap) this.few[this.fewCount++] = seat;
      }
    }
    return true;
  }

  private fail(entry: number): false {
    this.blame[entry] += this.blameStep;
    return false;
  }

  /** Takes a settled cell's digit from its peers. */
  private place(cell: number): boolean {
    const { options, cellCount } = this;
    const digit = options[cell];
    const index = lowestBit(digit);
    const { starts, items } = this.layout.seats;
    for (let at = starts[cell], end = starts[cell + 1]; at < end; at += 2) {
      const entry = cellCount + items[at] + index;
      const others = options[entry] & ~items[at + 1];
      options[entry] = 0;
      if (!this.clearSeats(items[at], others, index)) return false;
    }
    const peers = this.otherPeers;
    for (let at = peers.starts[cell], end = peers.starts[cell + 1]; at < end; at++) {
      if (!this.keep(peers.items[at], ~digit)) return false;
    }
    return true;
  }

  private hiddenSingle(entry: number): boolean {
    const seats = this.options[this.cellCount + entry];
    if (seats === 0) return true;
    const index = entry % this.layout.size;
    return this.keep(this.layout.cellAt[entry - index + lowestBit(seats)], 1 << index);
  }

  /** A digit whose seats all lie in a second house leaves the rest of that one. */
  private lockedCandidates(entry: number): boolean {
    const { options, cellCount } = this;
    const seats = options[cellCount + entry];
    if (seats === 0) return true;
    const index = entry % this.layout.size;
    const seat = entry - index + lowestBit(seats);
    const { starts, items } = this.layout.overlaps;
    for (let at = starts[seat], end = starts[seat + 1]; at < end; at += 3) {
      if ((seats & ~items[at]) !== 0) continue;
      const outside = options[cellCount + items[at + 1] + index] & ~items[at + 2];
      if (!this.clearSeats(items[at + 1], outside, index)) return false;
    }
    return true;
  }

  private runFirstOf(word: number): boolean {
    const index = lowestBit(this.due[word]);
    const propagator = this.propagators[32 * word + index];
    this.due[word] ^= 1 << index;
    if (propagator.run(this)) return true;
    for (const cell of propagator.cells) this.fail(cell);
    return false;
  }
}
