import { digitsIn, type DigitSet } from '../model/bits';
import type { Symbols } from '../model/digits';
import { nameOfCell, type Shape } from '../model/shape';
import { listOf } from '../model/words';
import type { Candidate } from './bits';

type Conjunction = 'and' | 'or';

/** Names cells and digits as one puzzle writes them. */
export class Wording {
  private readonly shape: Shape;
  private readonly symbols: Symbols;

  constructor({ rules, symbols }: { rules: { shape: Shape }; symbols: Symbols }) {
    this.shape = rules.shape;
    this.symbols = symbols;
  }

  cell(cell: number): string {
    return nameOfCell(this.shape, cell);
  }

  cells(cells: readonly number[], word?: Conjunction): string {
    const names = [...cells].sort((a, b) => a - b).map((cell) => this.cell(cell));
    return listOf(names, word);
  }

  digit(digit: number): string {
    return this.symbols[digit];
  }

  digits(digits: DigitSet, word?: Conjunction): string {
    const names = digitsIn(digits).map((digit) => this.digit(digit));
    return listOf(names, word);
  }

  /** As in `r1c1 is 5`. */
  being({ cell, digit }: Candidate): string {
    return `${this.cell(cell)} is ${this.digit(digit)}`;
  }

  /** As in `r1c1 is 5 or r1c2 is 6`. */
  beings(candidates: readonly Candidate[], word?: Conjunction): string {
    const clauses = candidates.map((each) => this.being(each));
    return listOf(clauses, word);
  }

  /** As in `remove 3 and 4 from r1c1; 5 from r1c2 and r1c3`. */
  removal(candidates: readonly Candidate[]): string {
    return `remove ${this.losses(candidates)}`;
  }

  /** As in `3 and 4 from r1c1; 5 from r1c2 and r1c3`. */
  losses(candidates: readonly Candidate[]): string {
    const digitsByCells = new Map<string, string[]>();
    for (let digit = 1; digit <= this.shape.size; digit++) {
      const losers = candidates.filter((each) => each.digit === digit);
      const cells = this.cells(losers.map(({ cell }) => cell));
      if (cells) digitsByCells.set(cells, [...(digitsByCells.get(cells) ?? []), this.digit(digit)]);
    }
    return [...digitsByCells]
      .map(([cells, digits]) => `${listOf(digits)} from ${cells}`)
      .join('; ');
  }
}
