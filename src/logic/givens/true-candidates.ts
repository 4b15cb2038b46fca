import { type DigitSet, digitsIn, isSingle, lowestDigit, setOf } from '../../model/bits';
import { candidatesAt } from '../../model/candidates';
import type { Digits } from '../../model/digits';
import { geometryOf } from '../../model/geometry';
import type { Rules } from '../../model/rules';
import { deadlineOf, type Limits } from '../../solver/limits';
import { anySolution, listSolutions } from '../../solver/solve';
import { type Random, seededRandom } from '../random';

/** For each cell, the digits that it has in some solution. It is plain data, so a search can go on from it. */
export interface TrueCandidates {
  /** By cell: the digits that a solution was found for. */
  readonly found: readonly DigitSet[];
  /** By cell: the digits that are neither found nor ruled out. */
  readonly undecided: readonly DigitSet[];
  /** How often the search has been through the grid, and the cell that it has come to. */
  readonly round: number;
  readonly next: number;
  /** The solution that was found last. */
  readonly latest?: Digits;
}

/** Each round allows more guesses for a digit, so that a hard digit holds up no easy one. */
const FIRST_GUESSES = 3000;
const GUESS_GROWTH = 4;

/** To list a few solutions is far cheaper than to rule out each digit that none of them has. */
const FEW_SOLUTIONS = 100;
const GUESSES_TO_LIST = 5;

/** Searches until all is decided or the time is up. Givens without a solution have no candidates. */
export function trueCandidates(
  rules: Rules,
  givens: Digits,
  timeLimit?: number,
  soFar?: TrueCandidates,
): TrueCandidates {
  const start = soFar ?? untried(rules, givens);
  if (rules.unknown?.length) return start;
  const search = new CandidateSearch(rules, start, deadlineOf({ timeLimit }));
  search.run();
  const { found, undecided, round, next, latest } = search;
  return { found, undecided, round, next, latest };
}

export function isDecided({ undecided }: TrueCandidates): boolean {
  return undecided.every((set) => set === 0);
}

/** By cell: the digits that are not ruled out. */
export function possibleIn({ found, undecided }: TrueCandidates): DigitSet[] {
  return found.map((set, cell) => set | undecided[cell]);
}

function untried(rules: Rules, givens: Digits): TrueCandidates {
  const geometry = geometryOf(rules);
  const undecided = givens.map((digit, cell) =>
    digit ? setOf(digit) : candidatesAt(geometry, givens, cell),
  );
  return { found: givens.map(() => 0), undecided, round: 0, next: 0 };
}

class CandidateSearch implements TrueCandidates {
  readonly found: DigitSet[];
  readonly undecided: DigitSet[];
  round: number;
  next: number;
  latest?: Digits;
  private readonly random: Random;

  constructor(
    private readonly rules: Rules,
    soFar: TrueCandidates,
    private readonly deadline: number,
  ) {
    [this.found, this.undecided] = [[...soFar.found], [...soFar.undecided]];
    [this.round, this.next, this.latest] = [soFar.round, soFar.next, soFar.latest];
    this.random = seededRandom(`${this.round} ${this.next}`);
  }

  run(): void {
    while (!isDecided(this) && performance.now() < this.deadline) {
      if (this.next === 0) this.listFew();
      for (const digit of digitsIn(this.undecided[this.next])) {
        if (performance.now() > this.deadline) return;
        if (this.undecided[this.next] & setOf(digit)) this.try(this.next, digit);
      }
      this.next = (this.next + 1) % this.found.length;
      if (this.next === 0) this.round++;
    }
  }

  private listFew(): void {
    if (possibleIn(this).includes(0)) return void this.undecided.fill(0);
    const limits = this.limits(GUESSES_TO_LIST);
    const solutions = listSolutions(this.rules, this.settled(), FEW_SOLUTIONS, limits);
    solutions?.forEach((solution) => this.note(solution));
    if (solutions && solutions.length < FEW_SOLUTIONS) this.undecided.fill(0);
  }

  private try(cell: number, digit: number): void {
    // Where solutions are rare, the next is most often close to the last.
    const near = (this.round % 2 === 0 && this.latest) || this.wished();
    const query = { ...this.limits(1), near, within: possibleIn(this) };
    const solution = anySolution(this.rules, this.settled().with(cell, digit), query);
    if (solution) this.note(solution);
    else if (solution === false) this.undecided[cell] &= ~setOf(digit);
  }

  private note(solution: Digits): void {
    this.latest = solution;
    solution.forEach((digit, cell) => {
      this.found[cell] |= setOf(digit);
      this.undecided[cell] &= ~setOf(digit);
    });
  }

  /** The givens, and each digit that is the last one left in its cell. */
  private settled(): Digits {
    return possibleIn(this).map((left) => (isSingle(left) ? lowestDigit(left) : 0));
  }

  /** A search that tries undecided digits first decides many with one solution. */
  private wished(): Digits {
    return this.undecided.map((undecided, cell) => {
      const digits = digitsIn(undecided || this.found[cell] || 1);
      return digits[Math.floor(this.random() * digits.length)];
    });
  }

  private limits(shares: number): Limits {
    return {
      timeLimit: (this.deadline - performance.now()) / 1000,
      maxGuesses: shares * FIRST_GUESSES * GUESS_GROWTH ** this.round,
    };
  }
}
