import { startsLikeComment } from '../../../text/lines/comments';
import { isReadable, lastLineOf, type Puzzle, type WrittenGrid } from '../../../text/puzzle';
import type { Lines } from '../../../text/write/edits';
import type { Layout } from '../../../text/write/layouts';
import { respelledMarks, withCommentsUnder, withShapeDeclared } from './additions';
import { convertedLines, tidiedLines } from './grid-lines';
import { gridSource, hasLabels, wrappedSource } from './grid-source';
import { isLink, linkAsGrid } from './link';
import { convertLine, gridsOf } from './one-line';
import { changesText, type Replacement } from './replacement';

/** One way to rewrite a puzzle. It is empty if the puzzle is already as it should be. */
export type Rewriting = readonly Replacement[];

interface Neighbours {
  readonly previous?: Puzzle;
  readonly next?: Puzzle;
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

  /** The ways to rewrite a puzzle, best first, or why it has to stay as it is. */
  rewrite(puzzle: Puzzle, neighbours: Neighbours): Rewriting[] | string {
    const { lines, layout } = this;
    const ways =
      this.obstacleTo(puzzle, neighbours) ??
      (layout ? this.convert(puzzle, layout, neighbours) : this.tidy(puzzle));
    if (typeof ways === 'string') return ways;
    return ways.map((way) =>
      way.filter((one) => changesText(lines, one)).sort((a, b) => a.first - b.first),
    );
  }

  private obstacleTo(puzzle: Puzzle, { previous, next }: Neighbours): string | undefined {
    if (!isReadable(puzzle)) return unreadableReason(puzzle);
    if (puzzle.form === 'foreign' && !(this.layout && isLink(this.lines, puzzle)))
      return "This puzzle is in another program's format, which is never rewritten.";
    if (puzzle.record?.syntax.text.includes('\n'))
      return 'This row of a table has a field of several lines.';
    if (previous?.line === puzzle.line || next?.line === puzzle.line)
      return 'This puzzle shares its line with another. Give each its own lines.';
    return undefined;
  }

  private tidy(puzzle: Puzzle): Rewriting[] | string {
    const results = gridsOf(puzzle).map((grid) => this.tidyGrid(puzzle, grid));
    const replacements = results.filter((result) => typeof result !== 'string');
    return replacements.length > 0
      ? [replacements]
      : (results.find((result) => typeof result === 'string') ?? []);
  }

  private tidyGrid({ position }: Puzzle, grid: WrittenGrid): Replacement | string {
    if (grid.dialect === 'line') return 'A puzzle on one line has nothing to tidy.';
    if (grid.dialect === 'columns') return 'Spaces are blanks in this grid, so they must stay.';
    if (!hasRowPerLine(grid)) return 'This grid does not have one row on each line.';
    const source = gridSource(this.lines, grid, this.firstFree);
    const lines = grid.hasMargins ? undefined : tidiedLines(source, position.rules);
    if (!lines) return 'This grid has labels, quotes or drawn lines, which tidying would lose.';
    this.firstFree = source.last + 1;
    return { first: source.first, last: source.last, lines };
  }

  private convert(puzzle: Puzzle, layout: Layout, neighbours: Neighbours): Rewriting[] | string {
    const { lines, firstFree } = this;
    const isAlone = !neighbours.previous && !neighbours.next;
    if (puzzle.form === 'foreign') {
      const [best, ...others] = linkAsGrid(lines, puzzle, layout, isAlone);
      const apart = this.setApart(best, firstFree, puzzle, neighbours);
      this.firstFree = puzzle.line + 1;
      return [[apart], ...others.map((other) => [other])];
    }
    const replacements: Replacement[] = [];
    for (const grid of gridsOf(puzzle).sort((a, b) => a.rows[0].line - b.rows[0].line)) {
      if (grid.rows[0].line < this.firstFree) continue;
      const replacement = this.convertGrid(puzzle, grid, layout);
      if (typeof replacement === 'string') return replacement;
      replacements.push(replacement);
      this.firstFree = replacement.last + 1;
    }
    if (replacements.length === 0) return [];
    const placed = [replacements, ...(layout === 'line' ? withCommentsUnder(replacements) : [])];
    const ways = [...placed, ...placed.flatMap((way) => withShapeDeclared(way, puzzle, isAlone))];
    const marks = respelledMarks(lines, puzzle, layout);
    const { endsWithEmptyLine } = this;
    return ways.map(([first, ...others]) => {
      this.endsWithEmptyLine = endsWithEmptyLine;
      const hasSections = puzzle.form === 'game' || puzzle.rulesText !== undefined;
      return [
        hasSections ? first : this.setApart(first, firstFree, puzzle, neighbours),
        ...others,
        ...marks,
      ];
    });
  }

  private convertGrid(puzzle: Puzzle, grid: WrittenGrid, layout: Layout): Replacement | string {
    if (grid.dialect === 'line' && lastLineOf(grid) === grid.rows[0].line)
      return convertLine(this.lines, puzzle, grid, layout);
    const source = hasRowPerLine(grid)
      ? gridSource(this.lines, grid, this.firstFree)
      : wrappedSource(grid);
    if (!source) return `This grid has other text among its lines. Move that above it.`;
    if (hasLabels(source))
      return `This grid has labels beside its rows, for which the ${layout} layout has no place. Remove them, or make them comments.`;
    const { first, last } = source;
    return { first, last, lines: convertedLines(source, grid.digits, layout, puzzle.position) };
  }

  /** Grids have an empty line between them, and puzzles that have just become lines have none. */
  private setApart(
    { first, last, lines }: Replacement,
    firstFree: number,
    puzzle: Puzzle,
    { previous, next }: Neighbours,
  ): Replacement {
    const wasLine = puzzle.givensText.dialect === 'line' || puzzle.form === 'foreign';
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
    // A comment beside the line joins the title above it. An id or a rating is a title itself.
    const joinsTitle =
      puzzle.extent.first < first && !puzzle.fields?.some(({ isComment }) => !isComment);
    const gainsHeading =
      puzzle.givensText.dialect === 'line' && startsLikeComment(lines[0]) && !joinsTitle;
    // Rewriting may have removed a frame that kept two grids apart, so check the rewritten range
    // too.
    const touches = previous?.lastLine === first - 1 || firstFree === first;
    const before = !isApart && (gainsHeading || touches) ? [''] : [];
    this.endsWithEmptyLine = !this.isEmpty(last + 1) && (wasLine || next?.firstLine === last + 1);
    return { first, last, lines: [...before, ...lines, ...(this.endsWithEmptyLine ? [''] : [])] };
  }

  private isEmpty(line: number): boolean {
    return line < 0 || line >= this.lines.count || this.lines.at(line) === '';
  }
}

function hasRowPerLine({ rows, digits }: WrittenGrid): boolean {
  return new Set(rows.map(({ line }) => line)).size ** 2 === digits.length;
}
