import { countBits, isSingle, lowestBit } from '../../model/bits';
import type { Propagator } from '../../model/primitives/primitive';
import { MAX_SIZE } from '../../model/shape';
import { Seating } from './seating';

/** Each contradiction counts this much more than the one before, so that old ones fade. */
const GROWTH = 1.005;
/** Among lines and dots the trouble moves faster. */
const GROWTH_IF_SHARED = 1.015;
const LARGEST_STEP = 1e50;
/** How much it counts that a clue rules out a digit, where a contradiction counts 1. */
const NARROWING = 0.5;
/**
 * What a sum's open cells share for that, so that guesses finish the sums that are nearly full.
 * Cells that all differ lose digits far more often, so each time says less.
 */
const NARROWING_OF_SUM = { distinct: 0.75, balance: 1.5 };
/** A digit with up to this many seats in a house shares the blame of the clues on them. */
const MOST_SEATS = 4;
const SHARE = 0.7;
const RECIPROCALS = Float64Array.from({ length: MAX_SIZE + 1 }, (_, count) => 1 / count);

/**
 * How much trouble each demand (see `Candidates`) has caused. Guessing where the trouble is finds
 * the next contradiction sooner, which keeps the search small.
 */
export class Blame {
  private readonly scores: Float64Array;
  /**
   * By cell, the trouble of clues other than sums. Those clues treat digits unequally, as a
   * thermometer does the 1, so it pays to ask where a digit goes. For sums it does not.
   */
  private readonly shared: Float64Array;
  private isShared = false;
  private step = 1;

  constructor(private readonly seating: Seating) {
    this.scores = new Float64Array(seating.demandCount);
    this.shared = new Float64Array(seating.cellCount);
  }

  reset(): void {
    this.scores.fill((this.step = 1));
    this.shared.fill(0);
    this.isShared = false;
  }

  forContradiction(demands: readonly number[]): void {
    for (const demand of demands) this.scores[demand] += this.step;
    this.fade();
  }

  forNarrowing({ cells, sumKind }: Propagator, options: Int32Array): void {
    if (sumKind) {
      let open = 0;
      for (const cell of cells) open += +!isSingle(options[cell]);
      const amount = (NARROWING_OF_SUM[sumKind] * this.step) / Math.max(open, 1);
      for (const cell of cells) this.scores[cell] += amount;
      return;
    }
    this.isShared = true;
    for (const cell of cells) {
      this.scores[cell] += NARROWING * this.step;
      this.shared[cell] += SHARE * this.step;
    }
  }

  /** The open demand with the most blame for each of its options, or -1 if all are met. */
  worst(options: Int32Array): number {
    const { scores } = this;
    const firstSharing = this.isShared ? this.seating.cellCount : Infinity;
    let worst = -1;
    let most = -1;
    for (let demand = 0; demand < scores.length; demand++) {
      const set = options[demand];
      if ((set & (set - 1)) === 0) continue;
      const count = countBits(set);
      const share = demand >= firstSharing && count <= MOST_SEATS ? this.shareOf(demand, set) : 0;
      const score = (scores[demand] + share) * RECIPROCALS[count];
      if (score <= most) continue;
      most = score;
      worst = demand;
    }
    return worst;
  }

  private shareOf(demand: number, seats: number): number {
    const { cellAt, size } = this.seating;
    const house = demand - (demand % size);
    let most = 0;
    for (; seats !== 0; seats &= seats - 1)
      most = Math.max(most, this.shared[cellAt[house + lowestBit(seats)]]);
    return most;
  }

  private fade(): void {
    this.step *= this.isShared ? GROWTH_IF_SHARED : GROWTH;
    if (this.step < LARGEST_STEP) return;
    // No score may sink to 0, or the number of options would no longer count.
    for (const list of [this.scores, this.shared])
      list.set(list.map((score) => score / this.step + 1 / LARGEST_STEP));
    this.step = 1;
  }
}
