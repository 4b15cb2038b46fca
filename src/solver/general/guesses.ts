import { lowestBit, setOf } from '../../model/bits';
import type { Digits } from '../../model/digits';
import type { Candidates } from './candidates';

/** The options before each open guess. It grows as needed, and all searches share it. */
let saved = new Int32Array(0);

/** The open guesses of a search. Each is first tried, and then ruled out. */
export class Guesses {
  private readonly cells: number[] = [];
  private readonly digits: number[] = [];
  depth = 0;

  /** The digits of `near` are tried first. */
  constructor(
    private readonly candidates: Candidates,
    private readonly near?: Digits,
  ) {}

  /** Tries one option of a demand. False on a contradiction. */
  make(demand: number): boolean {
    const { options, seating } = this.candidates;
    if (demand < seating.cellCount) {
      const fromNear = this.near ? options[demand] & -setOf(this.near[demand]) : 0;
      return this.try(demand, lowestBit(fromNear || options[demand]));
    }
    const index = demand % seating.size;
    let cell = -1;
    for (let seats = options[demand]; seats !== 0; seats &= seats - 1) {
      const other = seating.cellAt[demand - index + lowestBit(seats)];
      if (cell < 0 || this.near?.[other] === index + 1) cell = other;
    }
    return this.try(cell, index);
  }

  /** Goes back to before the latest guess, and rules it out. False on a contradiction. */
  ruleOutLatest(): boolean {
    this.backTo(this.depth - 1);
    return this.candidates.keep(this.cells[this.depth], ~this.digits[this.depth]);
  }

  backTo(depth: number): void {
    const { options } = this.candidates;
    this.depth = depth;
    options.set(saved.subarray(depth * options.length, (depth + 1) * options.length));
    this.candidates.forgetWork();
  }

  private try(cell: number, index: number): boolean {
    const { options } = this.candidates;
    const start = this.depth * options.length;
    if (start + options.length > saved.length) {
      const larger = new Int32Array(2 * (start + options.length));
      larger.set(saved);
      saved = larger;
    }
    saved.set(options, start);
    this.cells[this.depth] = cell;
    this.digits[this.depth++] = 1 << index;
    return this.candidates.keep(cell, 1 << index);
  }
}
