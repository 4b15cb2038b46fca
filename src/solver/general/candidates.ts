import { allDigits, type DigitSet, lowestBit, setOf } from '../../model/bits';
import type { Digits } from '../../model/digits';
import type { Options, Propagator } from '../../model/primitives/primitive';
import { Agenda } from './agenda';
import { Blame } from './blame';
import { Causes, NO_DEMAND } from './causes';
import type { Peers } from './peers';
import type { Seating } from './seating';

/** Replaces a digit's seats once it is placed. No real seat has this bit, so it triggers nothing. */
const PLACED = 1 << 29;

/**
 * What is still possible in a grid, and all that follows from it without a guess. A demand is that
 * a cell holds a digit, or that a house holds a certain digit; its options are a bit mask.
 */
export class Candidates implements Options {
  /**
   * By demand: first each cell's digits, and then at `house + digit - 1` the seats that are left for
   * that digit (see `Seating`). After the demands, by digit, the set of cells that have lost it. A
   * copy of this array is all that it takes to undo a guess.
   */
  readonly options: Int32Array;
  readonly blame: Blame;
  private readonly agenda: Agenda;
  private readonly causes: Causes;

  /** Cells that are down to one digit, which their peers have yet to lose. */
  private readonly settled: Int32Array;
  private settledCount = 0;

  /** Digits with few seats left in a house, as `32 * house + digit - 1`. */
  private readonly cornered: Int32Array;
  private corneredCount = 0;

  constructor(
    readonly seating: Seating,
    private readonly peers: Peers,
    private readonly propagators: readonly Propagator[],
  ) {
    const { cellCount, demandCount, size } = seating;
    this.options = new Int32Array(demandCount + size * peers.words);
    this.blame = new Blame(seating);
    this.agenda = new Agenda(
      propagators.map(({ cells }) => cells),
      cellCount,
    );
    this.causes = new Causes(seating);

    this.settled = new Int32Array(cellCount + 1);
    this.cornered = new Int32Array(demandCount * size);
  }

  /** Starts on a grid. False if it shows already that there is no solution. */
  load(digits: Digits): boolean {
    const { size, cellCount, demandCount } = this.seating;
    this.forgetWork();
    this.options.fill(0).fill(allDigits(size), 0, demandCount);
    this.blame.reset();
    for (let cell = 0; cell < cellCount; cell++) {
      const digit = digits[cell];
      this.agenda.noteChange(cell);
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

  /** A digit that the cells need leaves every cell that sees all its places among them. */
  require({ cells }: Propagator, required: DigitSet): boolean {
    const { options } = this;
    const { words, sets } = this.peers;
    let pool = 0;
    for (let at = 0; at < cells.length; at++) pool |= options[cells[at]];
    if ((required & ~pool) !== 0) return false;
    for (let digits = required; digits !== 0; digits &= digits - 1) {
      const digit = digits & -digits;
      const without = this.seating.demandCount + lowestBit(digit) * words;
      for (let word = 0; word < words; word++) {
        let seeing = ~options[without + word];
        for (let at = 0; at < cells.length && seeing !== 0; at++) {
          if (options[cells[at]] & digit) seeing &= sets[cells[at] * words + word];
        }
        for (; seeing !== 0; seeing &= seeing - 1) {
          if (!this.remove(32 * word + lowestBit(seeing), digit)) return false;
        }
      }
    }
    return true;
  }

  /** Leaves a digit, given as its bit's index, only these seats of a house. */
  private keepSeats(house: number, index: number, kept: number): boolean {
    return this.clearSeats(house, index, this.options[house + index] & ~(kept | PLACED));
  }

  /** Draws every conclusion, the cheapest kind first. False if there is no solution. */
  deduce(): boolean {
    for (;;) {
      if (this.settledCount > 0) {
        if (!this.place(this.settled[--this.settledCount])) return false;
      } else if (this.corneredCount > 0) {
        const entry = this.cornered[--this.corneredCount];
        if (!this.examine(entry >> 5, entry & 31)) return false;
      } else {
        const due = this.agenda.next();
        if (due < 0) break;
        if (!this.run(this.propagators[due])) return false;
      }
    }
    this.causes.forget();
    return true;
  }

  /** Drops what a contradiction has left undone. */
  forgetWork(): void {
    this.settledCount = this.corneredCount = 0;
    this.agenda.clear();
    this.causes.forget();
  }

  /** Every change of a cell goes through here. The cell must have all the `lost` digits. */
  private remove(cell: number, lost: DigitSet): boolean {
    const { options, cornered } = this;
    const left = options[cell] ^ lost;
    if (left === 0) {
      this.causes.record(cell, lowestBit(lost));
      return this.fail(cell);
    }
    options[cell] = left;

    this.agenda.noteChange(cell);
    // Both lists are written every time, and grow only if it counts: a branch here mispredicts.
    this.settled[this.settledCount] = cell;
    this.settledCount += +((left & (left - 1)) === 0);
    const {
      seats: { starts, items },
      reach,
    } = this.seating;
    const without = this.seating.demandCount + (cell >> 5);
    let count = this.corneredCount;
    for (; lost !== 0; lost &= lost - 1) {
      const index = lowestBit(lost);
      options[without + index * this.peers.words] |= 1 << cell;
      this.causes.record(cell, index);
      for (let at = starts[cell], end = starts[cell + 1]; at < end; at += 2) {
        const house = items[at];
        const seats = (options[house + index] &= ~items[at + 1]);

        cornered[count] = 32 * house + index;
        count += +((seats & ~reach[house + lowestBit(seats)]) === 0);
      }
    }
    this.corneredCount = count;
    return true;
  }

  private clearSeats(house: number, index: number, seats: number): boolean {
    const { cellAt } = this.seating;
    for (; seats !== 0; seats &= seats - 1) {
      if (!this.remove(cellAt[house + lowestBit(seats)], 1 << index)) return false;
    }
    return true;
  }

  /** Takes a settled cell's digit from its peers. */
  private place(cell: number): boolean {
    const { options } = this;
    const otherPeers = this.peers.beyondHouses;
    const index = lowestBit(options[cell]);
    this.causes.current = cell;
    // The propagator that settled the cell has yet to check it.
    this.agenda.noteChange(cell);
    const { starts, items } = this.seating.seats;
    for (let at = starts[cell], end = starts[cell + 1]; at < end; at += 2) {
      const others = options[items[at] + index] & ~items[at + 1];
      options[items[at] + index] = PLACED;
      if (!this.clearSeats(items[at], index, others)) return false;
    }
    for (let at = otherPeers.starts[cell], end = otherPeers.starts[cell + 1]; at < end; at++) {
      if (!this.keep(otherPeers.items[at], ~(1 << index))) return false;
    }
    return true;
  }

  /** Hidden singles, and locked candidates: a digit whose seats lie in a second house leaves its rest. */
  private examine(house: number, index: number): boolean {
    const seats = this.options[house + index];
    if (seats === PLACED) return true;
    if (seats === 0) return this.fail(house + index);
    this.causes.current = house + index;
    const seat = house + lowestBit(seats);
    if ((seats & (seats - 1)) === 0) return this.keep(this.seating.cellAt[seat], 1 << index);
    const { starts, items } = this.seating.overlaps;
    for (let at = starts[seat], end = starts[seat + 1]; at < end; at += 3) {
      const isLocked = (seats & ~items[at]) === 0;
      if (isLocked && !this.keepSeats(items[at + 1], index, items[at + 2])) return false;
    }
    return true;
  }

  private run(propagator: Propagator): boolean {
    this.causes.current = NO_DEMAND;
    const holds = propagator.run(this);
    if (!holds) this.blame.forContradiction(propagator.cells);
    else if (this.agenda.finishTurn()) this.blame.forNarrowing(propagator, this.options);
    return holds;
  }

  private fail(demand: number): false {
    this.blame.forContradiction(this.causes.trace(demand));
    return false;
  }
}
