import type { Blame } from '../../logic/slips/blame';
import { fromLine, type Symbols, toLine } from '../../model/digits';
import { type Position, startOf } from '../../model/position';
import type { Extra } from '../../model/rule';
import { type Rules, rulesKey } from '../../model/rules';
import type { Mistakes } from '../../solver/mistakes';
import { type Doubt, type Problem, type Severity, severityOf } from '../../text/problem';
import type { Puzzle } from '../../text/puzzle';
import type { Analysis, Count } from '../checking/analysis';
import { layoutProblems } from '../checking/cage-signs';
import {
  cluesFromElsewhere,
  countPlaces,
  searchProblems,
  type Shown,
  weighed,
  weighedSigns,
} from '../checking/problems';
import { judgeByRules, type Standing, type Verdict, verdictOf } from '../checking/verdict';
import type { Settings } from './settings';

type Counts = Readonly<Record<Severity, number>>;

const NONE: Counts = { error: 0, warning: 0, information: 0 };

const NO_DOUBTS: readonly Doubt[] = [];

let lastId = 0;

/** The little that a document keeps of each puzzle. Its lines move with its block. */
export class Summary {
  /** Stays the same across edits that do not change the puzzle's givens or rules. */
  id = ++lastId;
  readonly title: string | undefined;
  readonly rules: Rules;
  readonly symbols: Symbols;
  readonly givens: string;
  readonly grid: string;
  readonly errorCount: number;
  /** Set by `record`. */
  analysis: Analysis | undefined;
  private readonly doubts: readonly Doubt[];
  private readonly notices: readonly Doubt[];
  private readonly signs: readonly Problem[];
  private readonly cluesFromElsewhere: readonly Extra[];
  private readonly standing: Standing;
  private readonly rowOffset: number;
  private readonly firstOffset: number;
  private readonly lastOffset: number;
  /** The analysis from before an edit of the entries. It is shown meanwhile, to avoid flicker. */
  private earlier: Analysis | undefined;
  /** Set once the clues to blame for having no solution have been looked for. */
  private blamed: { readonly blame?: Blame } | undefined;
  /** The mistakes that the player asked to see, with the digit that each cell then held. */
  private revealed: (Mistakes & { readonly grid: string }) | undefined;
  /** Kept, as a large collection's problems are counted at every edit. */
  private counted: { readonly settings: Settings; readonly counts: Counts } | undefined;

  constructor(
    readonly block: { readonly start: number },
    puzzle: Puzzle,
    inBulk: boolean,
  ) {
    const { standing, errors } = judgeByRules(puzzle, inBulk);
    const { rules, symbols, givens, grid } = puzzle.position;
    this.title = puzzle.title;
    this.rules = rules;
    this.symbols = symbols;
    this.givens = toLine(givens);
    this.grid = grid === givens ? this.givens : toLine(grid);
    this.errorCount = errors.length;
    this.doubts = puzzle.doubts.length > 0 ? puzzle.doubts : NO_DOUBTS;
    this.notices = puzzle.notices.length > 0 ? puzzle.notices : NO_DOUBTS;
    this.signs = puzzle.rulesText ? layoutProblems(puzzle) : NO_DOUBTS;
    this.cluesFromElsewhere = cluesFromElsewhere(puzzle);
    this.standing = standing;
    this.rowOffset = puzzle.line - block.start;
    this.firstOffset = puzzle.firstLine - block.start;
    this.lastOffset = puzzle.lastLine - block.start;
  }

  get line(): number {
    return this.block.start + this.rowOffset;
  }

  get firstLine(): number {
    return this.block.start + this.firstOffset;
  }

  get lastLine(): number {
    return this.block.start + this.lastOffset;
  }

  /** The puzzle as it was set. */
  get start(): Position {
    return startOf(fromLine(this.givens), this.rules, this.symbols);
  }

  get verdict(): Verdict {
    return verdictOf(this.standing, this.doubts, this.analysis ?? { solutions: this.solutions });
  }

  /** Of the givens, as far as that is known. */
  get solutions(): Count | undefined {
    return (this.analysis ?? this.earlier)?.solutions;
  }

  get needsSearch(): boolean {
    return this.analysis === undefined && this.errorCount === 0;
  }

  get needsBlame(): boolean {
    return this.analysis?.solutions === 0 && !this.blamed && this.rules.extras.length > 0;
  }

  get blame(): Blame | undefined {
    return this.blamed?.blame;
  }

  /** Whether it has a problem, or a wrong entry that could be shown. */
  get isTroubled(): boolean {
    if (this.errorCount > 0 || this.doubts.length > 0 || this.analysis?.mistakes) return true;
    const ofGivens = this.analysis ?? this.earlier;
    if (this.revealed?.cells.length || this.signs.length > 0) return true;
    return !!ofGivens && ofGivens.solutions !== 1;
  }

  get revealedMistakes(): Mistakes | undefined {
    return this.revealed;
  }

  shown(settings: Settings): Shown {
    const { solutions, differs, interruption } = this.analysis ?? this.earlier ?? {};
    const hidesSolutions = !settings.solutions;
    const { blame, revealed: mistakes } = this;
    return { solutions, differs, interruption, hidesSolutions, mistakes, blame };
  }

  /** How many problems it has of each severity, known without reading the puzzle again. */
  problemCounts(settings: Settings): Counts {
    if (this.counted?.settings === settings) return this.counted.counts;
    if (!this.isTroubled) return NONE;
    const isFull = !this.grid.includes('.');
    const shown = this.shown(settings);
    const searched = this.errorCount > 0 ? [] : searchProblems(shown, isFull);
    const signs = weighedSigns(this.signs, shown, this.errorCount > 0);
    const counts = { error: this.errorCount, warning: 0, information: 0 };
    for (const problem of [...weighed(this.notices, isFull, this.solutions), ...signs, ...searched])
      counts[severityOf(problem)] +=
        problem.code === 'no-solution' ? countPlaces(this.blame, this.cluesFromElsewhere) : 1;
    this.counted = { settings, counts };
    return counts;
  }

  record(analysis: Analysis): void {
    this.analysis = analysis;
    this.counted = undefined;
  }

  recordBlame(blame: Blame | undefined): void {
    this.blamed = { blame };
    this.counted = undefined;
  }

  /** Whether the two are one puzzle, whatever has been entered. */
  isSamePuzzle({ givens, rules }: Summary): boolean {
    return (
      givens === this.givens && (rules === this.rules || rulesKey(rules) === rulesKey(this.rules))
    );
  }

  revealMistakes(): void {
    const mistakes = this.analysis?.mistakes;
    this.revealed = mistakes && { ...mistakes, grid: this.grid };
    this.counted = undefined;
  }

  hideMistakes(): void {
    this.revealed = undefined;
    this.counted = undefined;
  }

  /** Takes over what still holds from this puzzle's summary before an edit. */
  inherit(before: Summary): void {
    this.id = before.id;
    this.blamed = before.blamed;
    this.earlier = before.analysis ?? before.earlier;
    // If searching the givens timed out, it would time out again whatever the entries are.
    const isTooHard =
      before.analysis?.interruption === 'time' && before.analysis.solutions === null;
    if (before.grid === this.grid || isTooHard) this.analysis = before.analysis;
    const { revealed } = before;
    // While a row is half typed its cells are unknown, which is not the same as changed.
    if (!revealed || this.standing === 'unreadable') this.revealed = revealed;
    else if (!revealed.together || revealed.grid === this.grid) {
      this.revealed = {
        ...revealed,
        cells: revealed.cells.filter((cell) => revealed.grid[cell] === this.grid[cell]),
      };
    }
  }
}
