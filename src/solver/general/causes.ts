import type { Seating } from './seating';

/** For a digit that was ruled out by a guess or a constraint, where the trail ends. */
export const NO_DEMAND = -1;

/** Remembers which demand ruled out each digit of each cell, since the latest guess. */
export class Causes {
  /** The demand whose consequences are being drawn. */
  current = NO_DEMAND;
  /** By `cell * size + digit - 1`: the demand, and the turn in which it was recorded. */
  private readonly causes: Int32Array;
  private readonly turns: Int32Array;
  /** By demand: the turn in which it was last traced. */
  private readonly traced: Int32Array;
  private turn = 1;

  constructor(private readonly seating: Seating) {
    this.causes = new Int32Array(seating.cellCount * seating.size);
    this.turns = new Int32Array(this.causes.length);
    this.traced = new Int32Array(seating.demandCount);
  }

  record(cell: number, index: number): void {
    const at = cell * this.seating.size + index;
    this.causes[at] = this.current;
    this.turns[at] = this.turn;
  }

  forget(): void {
    this.turn++;
    this.current = NO_DEMAND;
  }

  /** A demand that has lost all its options, and the demands that led to that. */
  trace(unmet: number): number[] {
    const { size, cellCount, cellAt } = this.seating;
    const { causes, turns, traced, turn } = this;
    const demands = [unmet];
    traced[unmet] = turn;
    for (const demand of demands) {
      const index = demand % size;
      for (let option = 0; option < size; option++) {
        const at =
          demand < cellCount
            ? demand * size + option
            : cellAt[demand - index + option] * size + index;
        const cause = causes[at];
        if (turns[at] !== turn || cause === NO_DEMAND || traced[cause] === turn) continue;
        traced[cause] = turn;
        demands.push(cause);
      }
    }
    return demands;
  }
}
