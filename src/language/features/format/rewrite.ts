import { classify } from '../../../text/lines/classify';
import { isComment } from '../../../text/lines/comments';
import { isReadable, lastLineOf, type Puzzle, type WrittenGrid } from '../../../text/puzzle';
import { titleAmong } from '../../../text/puzzles/titles';
import { sliceLines, type Lines } from '../../../text/write/edits';
import { gridText, type Layout } from '../../../text/write/layouts';
import { convertedLines, tidiedLines } from './grid-lines';
import { gridSource, hasRowLabels } from './grid-source';

/** New text for lines `first` to `last`. */
export interface Replacement {
  readonly first: number;
  readonly last: number;
  readonly lines: readonly string[];
}

export function unreadableReason({ problems }: Puzzle): string {
  return `This puzzle cannot be read: ${problems[0].message}`;
}

/** Works out each puzzle's new lines. Puzzles must come in order, as neighbours share lines. */
export class Rewriter {
  /** The lines before this one have been dealt with. */
  private firstFree = 0;
  private endsWithEmptyLine = false;

  constructor(
    private readonly lines: Lines,
    private readonly layout: Layout | undefined,
  ) {}

  /** The replacements that change something, or why the puzzle has to stay as it is. */
  rewrite(puzzle: Puzzle, previous?: Puzzle, next?: Puzzle): Replacement[] | string {
    const { lines, layout } = this;
    const obstacle = this.obstacleTo(puzzle, previous, next);
    if (obstacle) return layout ? obstacle : [];
    const { givensText, stateText } = puzzle;
    const ownLines = stateText && stateText.rows[0].line !== puzzle.line;
    const replacements: Replacement[] = [];
    const { firstFree } = this;
    for (const grid of ownLines ? [givensText, stateText] : [givensText]) {
      const replacement = layout ? this.convert(puzzle, grid, layout) : this.tidy(grid);
      if (typeof replacement === 'string') return replacement;
      if (!replacement) continue;
      replacements.push(replacement);
      this.firstFree = replacement.last + 1;
    }
    if (layout && puzzle.form !== 'game')
      replacements[0] = this.setApart(replacements[0], firstFree, puzzle, previous, next);
    return replacements.filter(
      (one) => one.lines.join('\n') !== sliceLines(lines, one.first, one.last).join('\n'),
    );
  }

  private obstacleTo(puzzle: Puzzle, previous?: Puzzle, next?: Puzzle): string | undefined {
    if (!isReadable(puzzle)) return unreadableReason(puzzle);
    if (puzzle.form === 'foreign')
      return "This puzzle is in another program's format, which is never rewritten.";
    if (previous?.line === puzzle.line || next?.line === puzzle.line)
      return 'This puzzle shares its line with another.';
    return undefined;
  }

  /** Where spaces are blanks, or all is on one line, there is nothing to tidy. */
  private tidy(grid: WrittenGrid): Replacement | undefined {
    if (grid.dialect === 'line' || grid.dialect === 'columns') return undefined;
    const source = gridSource(this.lines, grid, this.firstFree);
    const lines = tidiedLines(source);
    return lines && { first: source.first, last: source.last, lines };
  }

  private convert(puzzle: Puzzle, grid: WrittenGrid, layout: Layout): Replacement | string {
    if (grid.dialect === 'line') return this.convertLine(puzzle, grid, layout);
    const source = gridSource(this.lines, grid, this.firstFree);
    if (hasRowLabels(source))
      return `This grid has row labels, for which the ${layout} layout has no place.`;
    const { first, last } = source;
    return { first, last, lines: convertedLines(source, grid.digits, layout) };
  }

  /** Labels beside the run become a comment above the grid, and a solution becomes its state. */
  private convertLine(puzzle: Puzzle, grid: WrittenGrid, layout: Layout): Replacement {
    const { line } = grid.rows[0];
    const text = this.lines.at(line);
    const runs = [puzzle.givensText, puzzle.stateText]
      .filter((run) => run !== undefined)
      .filter((run) => run.rows[0].line === line);
    const starts = [...runs.map(({ rows }) => rows[0].start), text.length];
    const around = starts.map((start, at) => text.slice(runs[at - 1]?.rows[0].end ?? 0, start));
    const grids = runs.map(({ digits }) => gridText(digits, layout));
    if (layout === 'line') {
      const rewritten = around.map((part, at) => part + (grids[at] ?? '')).join('');
      return { first: line, last: line, lines: [rewritten] };
    }
    const label = around
      .map((part) => part.replace(/^[\s,;|"']+|(?<![\s,;|"'])[\s,;|"']+$/g, ''))
      .filter((part) => part !== '')
      .join(' ');
    const beneath = label === '' && this.hasTitleBeneath(puzzle) ? [this.lines.at(line + 1)] : [];
    const heading = label === '' ? beneath : [isComment(label) ? label : `# ${label}`];
    const header = puzzle.form === 'pair' ? ['[Puzzle]'] : [];
    return {
      first: line,
      last: line + beneath.length,
      lines: [...heading, ...header, ...grids.join('\n[State]\n').split('\n')],
    };
  }

  /** Under a grid, the title would be taken for that of the next puzzle. */
  private hasTitleBeneath({ form, line, title }: Puzzle): boolean {
    if (form === 'game' || title === undefined || !this.isEmpty(line + 2)) return false;
    const text = line + 1 < this.lines.count ? this.lines.at(line + 1) : '';
    return isComment(text) && titleAmong([classify({ line, start: 0, text })])?.text === title;
  }

  /** Grids have an empty line between them, and puzzles that have just become lines have none. */
  private setApart(
    { first, last, lines }: Replacement,
    firstFree: number,
    puzzle: Puzzle,
    previous?: Puzzle,
    next?: Puzzle,
  ): Replacement {
    const wasLine = puzzle.givensText.dialect === 'line';
    if (this.layout === 'line') {
      const joins =
        !wasLine &&
        lines.length === 1 &&
        previous?.form === 'plain' &&
        firstFree > lastLineOf(previous.givensText) &&
        firstFree === first - 1 &&
        this.isEmpty(firstFree);
      return { first: joins ? firstFree : first, last, lines };
    }
    const isApart = this.isEmpty(first - 1) || (this.endsWithEmptyLine && firstFree === first);
    const gainsHeading = wasLine && isComment(lines[0]);
    const before = !isApart && (gainsHeading || previous?.lastLine === first - 1) ? [''] : [];
    this.endsWithEmptyLine = !this.isEmpty(last + 1) && (wasLine || next?.firstLine === last + 1);
    return { first, last, lines: [...before, ...lines, ...(this.endsWithEmptyLine ? [''] : [])] };
  }

  private isEmpty(line: number): boolean {
    return line < 0 || line >= this.lines.count || this.lines.at(line) === '';
  }
}
