import { countBits, type DigitSet, lowestBit } from '../../model/bits';
import type { Cells } from '../../model/primitives/primitive';
import { MAX_SIZE } from '../../model/shape';
import { Seating } from './seating';

/** Each contradiction counts this much more than the one before, so that old ones fade. */

const GROWTH = 1.005;
const LARGEST_STEP = 1e50;
/** How much it counts that a constraint rules out a digit, where a contradiction counts 1. */
const NARROWING = 0.5;
const RECIPROCALS = Float64Array.from({ length: MAX_SIZE + 1 }, (_, count) => 1 / count);

/**
 * How much trouble each demand (see `Candidates`) has caused. Guessing where the trouble is finds
 * the next contradiction sooner, which keeps the search small.
 */
export class Blame {
  private readonly scores: Float64Array;
  private step = 1;

  constructor(private readonly seating: Seating) {
    this.scores = new Float64Array(seating.demandCount);
  }

  reset(): void {
    this.scores.fill((this.step = 1));
  }

  forContradiction(demands: readonly number[]): void {
    for (const demand of demands) this.scores[demand] += this.step;
    this.fade();
  }

  forNarrowing(cells: Cells): void {
    for (const cell of cells) this.scores[cell] += NARROWING * this.step;
  }

  /** Where pairs keep ruling out one digit, as thermometers do the 1 and the 9, it asks where that digit goes. */
  forLoss(cell: number, lost: DigitSet): void {
    const { starts, items } = this.seating.seats;
    for (; lost !== 0; lost &= lost - 1) {
      for (let at = starts[cell]; at < starts[cell + 1]; at += 2)
        this.scores[items[at] + lowestBit(lost)] += NARROWING * this.step;
    }
  }

  /** The open demand with the most blame for each of its options, or -1 if all are met. */
  worst(options: Int32Array): number {
    const { scores } = this;
    let worst = -1;
    let most = -1;
    for (let demand = 0; demand < options.length; demand++) {
      const set = options[demand];
      if ((set & (set - 1)) === 0) continue;
      const score = scores[demand] * RECIPROCALS[countBits(set)];
      if (score <= most) continue;
      most = score;
      worst = demand;
    }
    return worst;
  }

  private fade(): void {
    if ((this.step *= GROWTH) < LARGEST_STEP) return;
    // No score may sink to 0, or the number of options would no longer count.
    this.scores.set(this.scores.map((score) => score / this.step + 1 / LARGEST_STEP));
    this.step = 1;
  }
}
