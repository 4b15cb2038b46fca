import { toLine } from '../../model/digits';
import type { Position } from '../../model/position';
import { rulesKey } from '../../model/rules';
import { isReadable, type Puzzle } from '../../text/puzzle';
import type { Assessment } from '../assessing/assess';
import type { Receiver } from '../assessing/assessor';
import { forEachAssessed } from '../assessing/files';
import { depthOf, hasClues, passes, sortKey, type Criteria } from '../filtering/criteria';
import { ExcerptWriter, type Excerpt } from '../filtering/excerpts';
import { Source } from '../filtering/source';
import { reportGivens, type SearchOptions } from '../givens';
import { fail, PROBLEM_FOUND } from '../io/exit';
import { flush, isFlushDue, printError, printVerbatim } from '../io/output';
import { noticeLine, noticeOn, reportReading } from '../io/problem-lines';

const UNWRITABLE = 'This puzzle passes, but its rules cannot be written after those before it.';

type FilterOptions = Criteria & SearchOptions;

interface Passed {
  readonly file: string;
  readonly line: number;
  readonly excerpt: Excerpt;
  readonly key: readonly number[];
}

export async function run(files: readonly string[], options: FilterOptions): Promise<void> {
  const { distinct, timeLimit } = options;
  const questions = { depth: depthOf(options), canonicalForm: distinct, timeLimit };
  const filter = new Filter(options);
  const input = { ...options, newSource: () => (filter.source = new Source()) };
  await forEachAssessed(files, input, questions, (file, puzzle) => filter.prepare(file, puzzle));
  await filter.printSorted();
}

class Filter {
  source = new Source();
  private readonly writer: ExcerptWriter;
  private readonly seen = new Set<string>();
  private readonly held: Passed[] = [];

  constructor(private readonly options: FilterOptions) {
    this.writer = new ExcerptWriter(options);
  }

  prepare(file: string, puzzle: Puzzle): Receiver | undefined {
    const excerpt = this.source.cut(puzzle);
    if (!isReadable(puzzle)) return () => reportReading(file, puzzle);
    if (!hasClues(this.options, puzzle.position)) return undefined;
    return (assessment) => this.decide(file, puzzle, excerpt, assessment);
  }

  async printSorted(): Promise<void> {
    for (const passed of this.held.sort(({ key: a }, { key: b }) => a[0] - b[0] || a[1] - b[1])) {
      this.print(passed);
      if (isFlushDue()) await flush();
    }
  }

  private decide(file: string, puzzle: Puzzle, excerpt: Excerpt, assessment: Assessment): void {
    const { position, line } = puzzle;
    if (assessment.solutions?.count === null) {
      reportGivens({ file, puzzle, solutions: assessment.solutions });
      return fail(PROBLEM_FOUND);
    }
    if (!passes(this.options, assessment) || this.isRepeat(position, assessment)) return;
    const passed = { file, line, excerpt, key: sortKey(this.options, position, assessment) };
    if (this.options.sort) this.held.push(passed);
    else this.print(passed);
  }

  private isRepeat({ rules, givens }: Position, { canonicalForm }: Assessment): boolean {
    if (!this.options.distinct) return false;
    const { size } = this.seen;
    return this.seen.add(canonicalForm ?? `${rulesKey(rules)} ${toLine(givens)}`).size === size;
  }

  private print({ file, line, excerpt }: Passed): void {
    const text = this.writer.next(excerpt);
    if (text !== undefined) return printVerbatim(text);
    printError(noticeLine(file, noticeOn(line, 'error', 'filter', UNWRITABLE), 'stderr'));
    fail(PROBLEM_FOUND);
  }
}
