import { digitsIn, type DigitSet } from '../model/bits';
import { cellName, DIGITS, type House } from '../model/houses';
import type { Candidate } from './step';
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

/** As in `rows 1 and 4`. */
export function lineList(lines: readonly House[]): string {
  return `${lines[0].kind}s ${listOf(lines.map(({ kind, name }) => name.slice(kind.length + 1)))}`;
}

/** As in `remove 3 and 4 from r1c1; 5 from r1c2 and r1c3`. */
export function removal(candidates: readonly Candidate[]): string {
  const digitsByCells = new Map<string, number[]>();
  for (const digit of DIGITS) {
    const cells = cellList(
      candidates.filter((each) => each.digit === digit).map(({ cell }) => cell),
    );
    if (cells) digitsByCells.set(cells, [...(digitsByCells.get(cells) ?? []), digit]);
  }
  const parts = [...digitsByCells].map(([cells, digits]) => `${listOf(digits)} from ${cells}`);
  return `remove ${parts.join('; ')}`;
}

/** As in `r1c1 is 5`. */
export function being({ cell, digit }: Candidate): string {
  return `${cellName(cell)} is ${digit}`;
}
