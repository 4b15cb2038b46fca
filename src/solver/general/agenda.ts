import { lowestBit } from '../../model/bits';
import type { Cells } from '../../model/primitives/primitive';

/** Which propagators are due, because one of their cells has changed. Sets have 32 to a word. */
export class Agenda {
  private readonly changedCells: Int32Array;
  private readonly due: Int32Array;
  /** By cell, the set of propagators that watch it. */
  private readonly watchers: Int32Array;
  private latest = -1;

  /** Takes the cells of each propagator. */
  constructor(watched: readonly Cells[], cellCount: number) {
    const words = Math.ceil(watched.length / 32);
    this.changedCells = new Int32Array(Math.ceil(cellCount / 32));
    this.due = new Int32Array(words);
    this.watchers = new Int32Array(cellCount * words);
    watched.forEach((cells, index) => {
      for (const cell of cells) this.watchers[cell * words + (index >> 5)] |= 1 << index;
    });
  }

  noteChange(cell: number): void {
    this.changedCells[cell >> 5] |= 1 << cell;
  }

  /** Takes the next that is due, or -1. They take turns, so that each sees many changes at once. */
  next(): number {
    const { due } = this;
    if (due.length === 0) return -1;
    this.wakeWatchers();
    const from = this.latest + 1;
    for (let step = 0, word = from >> 5; step <= due.length; step++, word++) {
      if (word === due.length) word = 0;
      const waiting = step === 0 && word === from >> 5 ? due[word] & (-1 << from) : due[word];
      if (waiting === 0) continue;
      due[word] ^= waiting & -waiting;
      return (this.latest = 32 * word + lowestBit(waiting));
    }
    return -1;
  }

  /** Whether the latest propagator has changed a cell. That does not make it due again. */
  finishTurn(): boolean {
    const hasChanged = this.wakeWatchers();
    this.due[this.latest >> 5] &= ~(1 << this.latest);
    return hasChanged;
  }

  clear(): void {
    for (let word = 0; word < this.changedCells.length; word++) this.changedCells[word] = 0;
    for (let word = 0; word < this.due.length; word++) this.due[word] = 0;
    this.latest = -1;
  }

  private wakeWatchers(): boolean {
    const { changedCells, due, watchers } = this;
    let hasChanged = false;
    for (let at = 0; at < changedCells.length; at++) {
      for (let cells = changedCells[at]; cells !== 0; cells &= cells - 1) {
        const first = (32 * at + lowestBit(cells)) * due.length;
        for (let word = 0; word < due.length; word++) due[word] |= watchers[first + word];
        hasChanged = true;
      }
      changedCells[at] = 0;
    }
    return hasChanged;
  }
}
