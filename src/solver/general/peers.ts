import { Geometry } from '../../model/geometry';
import { pack, type PackedLists } from './seating';

/** The cells that each cell must differ from, as the solver needs them. */
export interface Peers {
  /** The length of a set of cells, which has 32 to a word. */
  readonly words: number;
  /** By cell, the set of all its peers. */
  readonly sets: Int32Array;
  /** By cell, those with which it shares no house. */
  readonly beyondHouses: PackedLists;
}

export function peersOf({ cells, size, houses, groups }: Geometry): Peers {
  const words = Math.ceil(cells.length / 32);
  const sets = new Int32Array(cells.length * words);
  const beyondHouses = cells.map((): number[] => []);
  for (const group of [...houses, ...groups.filter((one) => one.cells.length < size)]) {
    for (const cell of group.cells) {
      for (const peer of group.cells) {
        const at = cell * words + (peer >> 5);
        if (peer === cell || sets[at] & (1 << peer)) continue;
        sets[at] |= 1 << peer;
        if (group.cells.length < size) beyondHouses[cell].push(peer);
      }
    }
  }
  return { words, sets, beyondHouses: pack(beyondHouses) };
}
