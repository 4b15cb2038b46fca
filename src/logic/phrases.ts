import { digitsIn, type DigitSet } from '../model/candidates';
import { cellName, houseName, type House } from '../model/houses';
import type { Candidate } from '../model/step';
import { listOf } from '../model/words';

type Conjunction = 'and' | 'or';

const SET_NAMES = ['Pair', 'Triple', 'Quad'];

/** As in `Pair`, for 2. */
export function setName(size: number): string {
  return SET_NAMES[size - 2];
}

export function cellList(cells: readonly number[], word?: Conjunction): string {
  return listOf([...cells].sort((a, b) => a - b).map(cellName), word);
}

export function digitList(digits: DigitSet, word?: Conjunction): string {
  return listOf(digitsIn(digits), word);
}

export function houseList(houses: readonly House[]): string {
  return listOf(houses.map(houseName));
}

/** As in `remove 3 from r1c1 and r1c2; 5 from r1c2`. */
export function removal(candidates: readonly Candidate[]): string {
  const digits = [...new Set(candidates.map(({ digit }) => digit))].sort();
  const parts = digits.map((digit) => {
    const cells = candidates.filter((each) => each.digit === digit).map(({ cell }) => cell);
    return `${digit} from ${cellList(cells)}`;
  });
  return `remove ${parts.join('; ')}`;
}

/** As in `r1c1 is 5`. */
export function being({ cell, digit }: Candidate): string {
  return `${cellName(cell)} is ${digit}`;
}
