import { toLine } from '../../model/digits';
import type { Position } from '../../model/position';
import { rulesKey } from '../../model/rules';
import { isReadable, type Puzzle } from '../../text/puzzle';
import type { Judgement } from '../assessing/assess';
import type { Receiver } from '../assessing/assessor';
import { forEachAssessed } from '../assessing/files';
import { Collector } from '../filtering/collector';
import { depthOf, hasClues, passes, sortKey, type Criteria } from '../filtering/criteria';
import { Cutter, type Clipping } from '../filtering/cutter';
import { reportGivens, type TimeOptions } from '../givens';
import { CANNOT_RUN, fail, PROBLEM_FOUND } from '../io/exit';
import { readOptions } from '../io/input';
import { flush, isFlushDue, printError, printVerbatim } from '../io/output';
import { noticeLine, noticeOn, reportReading } from '../io/problem-lines';

const LOSES_TEXT =
  'This file is in a form that is not parsed, so its puzzles are printed without the text around them.';

interface FilterOptions extends Criteria, TimeOptions {
  readonly exclude?: string;
}

interface Passed {
  readonly clipping: Clipping;
  readonly key: readonly number[];
}

export async function run(files: readonly string[], options: FilterOptions): Promise<void> {
  const { distinct, exclude, timeLimit } = options;
  const excluded =
    exclude === undefined ? new Map<string, string>() : await readExcluded(exclude, options);
  // Without the file, the output would pass for one that is clear of its puzzles.
  if (!excluded) return;
  const questions = {
    depth: depthOf(options),
    canonicalForm: distinct || exclude !== undefined,
    timeLimit,
  };
  const filter = new Filter(options, excluded);
  const input = { ...options, newSource: () => (filter.cutter = new Cutter()) };
  await forEachAssessed(files, input, questions, (file, puzzle) => filter.prepare(file, puzzle));
  await filter.finish();
}

/** Where each puzzle of a file first stands, by its `identityOf`. */
async function readExcluded(
  file: string,
  options: FilterOptions,
): Promise<Map<string, string> | undefined> {
  const places = new Map<string, string>();
  await forEachAssessed([file], options, { canonicalForm: true }, (_, puzzle) => (assessment) => {
    if (!isReadable(puzzle)) return reportReading(file, puzzle);
    const identity = identityOf(puzzle.position, assessment);
    if (!places.has(identity)) places.set(identity, `${file}:${puzzle.line + 1}`);
  });
  return places.size > 0 && process.exitCode !== CANNOT_RUN ? places : undefined;
}

/** The same for a classic puzzle in any disguise, and for exact copies of another. */
function identityOf({ rules, givens }: Position, { canonicalForm }: Judgement): string {
  return canonicalForm ?? `${rulesKey(rules)} ${toLine(givens)}`;
}

class Filter {
  cutter = new Cutter();
  private readonly collector: Collector;
  private readonly seen = new Set<string>();
  private readonly held: Passed[] = [];
  private readonly warnedFiles = new Set<string>();

  constructor(
    private readonly options: FilterOptions,
    private readonly excluded: ReadonlyMap<string, string>,
  ) {
    this.collector = new Collector(readOptions(options));
  }

  prepare(file: string, puzzle: Puzzle): Receiver | undefined {
    const clipping = this.cutter.cut(puzzle);
    if (!isReadable(puzzle)) return () => reportReading(file, puzzle);
    if (!hasClues(this.options, puzzle.position)) return undefined;
    return (assessment) => this.decide(file, puzzle, clipping, assessment);
  }

  async finish(): Promise<void> {
    for (const { clipping } of this.held.sort(
      ({ key: a }, { key: b }) => a[0] - b[0] || a[1] - b[1],
    )) {
      printVerbatim(this.collector.next(clipping));
      if (isFlushDue()) await flush();
    }
    printVerbatim(this.collector.end());
  }

  private decide(file: string, puzzle: Puzzle, clipping: Clipping, assessment: Judgement): void {
    const { position, line } = puzzle;
    const note = (code: string, message: string): void =>
      printError(noticeLine(file, noticeOn(line, 'information', code, message), 'stderr'));
    if (assessment.solutions?.count === null) {
      reportGivens({ file, puzzle, solutions: assessment.solutions }, this.options);
      return fail(PROBLEM_FOUND);
    }
    const copy = this.excluded.size > 0 && this.excluded.get(identityOf(position, assessment));
    if (copy) return note('excluded', `This is the same puzzle as ${copy}.`);
    if (!passes(this.options, assessment) || this.isRepeat(position, assessment)) return;
    reportReading(file, puzzle);
    if (clipping.losesText && this.warnedFiles.size < this.warnedFiles.add(file).size)
      note('filter', LOSES_TEXT);
    if (this.options.sort)
      this.held.push({ clipping, key: sortKey(this.options, position, assessment) });
    else printVerbatim(this.collector.next(clipping));
  }

  private isRepeat(position: Position, assessment: Judgement): boolean {
    const { size } = this.seen;
    return !!this.options.distinct && this.seen.add(identityOf(position, assessment)).size === size;
  }
}
