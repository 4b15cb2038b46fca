import { countEmpty } from '../../model/digits';
import type { Puzzle } from '../../text/puzzle';
import type { Grade } from '../types';
import { isClaim, markOf } from './mark';
import { Matching } from './matching';
import { MOST, PuzzleSet } from './puzzle-set';

/** Grades one program's output. */
export class Grader {
  /** The grids that answer no puzzle. */
  readonly strays: Puzzle[] = [];
  private readonly matching: Matching;
  /** What each record holds. They can be paired only when all are known. */
  private readonly records: Puzzle[][] = [];

  constructor(private readonly set: PuzzleSet) {
    this.matching = new Matching(set);
  }

  add(printed: Puzzle): void {
    const latest = this.records.at(-1);
    if (!printed.record) this.match(printed);
    else if (latest?.[0].record === printed.record) latest.push(printed);
    else this.records.push([printed]);
  }

  finish(): Grade {
    const { set, matching } = this;
    this.pairRecords();
    const marks = set.puzzles.map((_, index) => markOf(set, index, matching.answers[index]));
    const blanks = set.puzzles.map(({ position }) => countEmpty(position.givens));
    const sum = (counts: readonly number[]): number => counts.reduce((a, b) => a + b, 0);
    const answers = marks.map(({ right, ...mark }, index) => {
      const cells = blanks[index] > 0 ? right / blanks[index] : Number(mark.verdict === 'solved');
      return { puzzle: index + 1, ...mark, cells };
    });
    const solved = marks.filter(({ verdict }) => verdict === 'solved').length;
    const cells =
      sum(blanks) > 0 ? sum(marks.map(({ right }) => right)) / sum(blanks) : solved / marks.length;
    return { solved, total: marks.length, cells, answers };
  }

  private match(printed: Puzzle): void {
    if (!this.matching.add(printed)) this.strays.push(printed);
  }

  /**
   * Pairs each record with a puzzle: by a shared id, by the puzzle that it repeats, or by order. If
   * none of those applies, its digits are matched against the givens.
   */
  private pairRecords(): void {
    const { set, records, matching } = this;
    const hasIds = records.some(([{ record }]) => set.withId(record?.id) !== undefined);
    records.forEach((grids, order) => {
      const { id, asked } = grids[0].record ?? {};
      const copies = asked ? set.echoedBy(asked) : [];
      const inOrder = records.length === set.puzzles.length ? order : undefined;
      const byCopy =
        copies.find((at) => at === inOrder) ??
        copies.find((at) => !matching.answers[at]) ??
        copies.at(0);
      const index = hasIds ? set.withId(id) : (byCopy ?? inOrder);
      const given = grids.filter(({ problems }) => problems.at(0)?.code !== 'no-puzzle');
      if (index !== undefined)
        matching.answers[index] = this.answerAmong(given, index) ?? matching.answers[index];
      else if (hasIds) this.strays.push(...given.slice(-1));
      else
        given
          .filter((one) => !isClaim(one) || given.length === 1)
          .forEach((one) => this.match(one));
    });
  }

  /**
   * The last grid that answers the puzzle. A "no solution" printed along the way is not an answer.
   */
  private answerAmong(printed: readonly Puzzle[], index: number): Puzzle | undefined {
    const { set } = this;
    const last = printed.at(-1);
    if (last && isClaim(last) && set.solutionsOf(index).count === 0) return last;
    const grids = printed.filter(
      (one) => !isClaim(one) && !set.echoedBy(one.position.grid).includes(index),
    );
    const isMeant = ({ position: { grid } }: Puzzle): boolean =>
      set.shareOf(index, grid) > MOST || !grid.includes(0);
    return grids.findLast(isMeant) ?? grids.at(-1) ?? printed.findLast(isClaim);
  }
}
