import { toLine } from '../../model/digits';
import type { Mistakes } from '../../solver/blame';
import type { Puzzle } from '../../text/puzzle';
import type { Analysis, GivensAnalysis } from '../checking/analysis';
import { findErrors } from '../checking/errors';
import { verdictAfterSearch, verdictByRules, type Verdict } from '../checking/verdict';

/** The little that a document keeps of each puzzle. Its lines move with its block. */
export class Summary {
  readonly title: string | undefined;
  readonly givens: string;
  readonly grid: string;
  readonly errorCount: number;
  /** `null` if the search was cut short, so that the answer is not known. */
  analysis: Analysis | null | undefined;
  private readonly byRules: Verdict;
  private readonly rowOffset: number;
  private readonly firstOffset: number;
  private readonly lastOffset: number;
  /** Kept from before an edit that left the givens alone, so that findings do not flicker. */
  private earlier: GivensAnalysis | undefined;
  /** The mistakes that the player asked to see, with the digit that each cell then held. */
  private revealed: (Mistakes & { readonly grid: string }) | undefined;

  constructor(
    readonly block: { readonly start: number },
    puzzle: Puzzle,
  ) {
    const errors = findErrors(puzzle);
    const { givens, grid } = puzzle.position;
    this.title = puzzle.title;
    this.givens = toLine(givens);
    this.grid = grid === givens ? this.givens : toLine(grid);
    this.errorCount = errors.length;
    this.byRules = verdictByRules(puzzle, errors);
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

  get verdict(): Verdict {
    return verdictAfterSearch(this.byRules, this.analysis ?? undefined);
  }

  get needsSearch(): boolean {
    return this.analysis === undefined && this.errorCount === 0;
  }

  get isTroubled(): boolean {
    const solutions = this.givensAnalysis?.solutions ?? 1;
    return this.errorCount > 0 || solutions !== 1 || !!(this.revealed ?? this.analysis?.mistakes);
  }

  get givensAnalysis(): GivensAnalysis | undefined {
    return this.analysis ?? this.earlier;
  }

  get revealedMistakes(): Mistakes | undefined {
    return this.revealed;
  }

  revealMistakes(): void {
    const mistakes = this.analysis?.mistakes;
    this.revealed = mistakes && { ...mistakes, grid: this.grid };
  }

  hideMistakes(): void {
    this.revealed = undefined;
  }

  /** Takes over what still holds from this puzzle's summary before an edit. */
  inherit(before: Summary): void {
    this.earlier = before.givensAnalysis;
    if (before.grid === this.grid) this.analysis = before.analysis ?? undefined;
    const { revealed } = before;
    // While a row is half typed its cells are unknown, which is not the same as changed.
    if (!revealed || this.byRules === 'unreadable') this.revealed = revealed;
    else if (!revealed.together || revealed.grid === this.grid) {
      this.revealed = {
        ...revealed,
        cells: revealed.cells.filter((cell) => revealed.grid[cell] === this.grid[cell]),
      };
    }
  }
}
