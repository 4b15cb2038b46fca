/** Whole puzzles and games as the text of a new document. Each text ends with a line break. */
import type { Position } from '../../model/position';
import { rulesKey, type Rules } from '../../model/rules';
import { hasBoxes } from '../../model/shape';
import { ruleSections, sectionText, type SectionLines } from '../rules/write';
import { gridText, marksText, symbolsFor, type Layout } from './layouts';

/** A puzzle with its rules, and with its entries and marks if it has any. */
export function positionText(position: Position, layout: Layout, title?: string): string {
  return new CollectionWriter(layout).next(position, title);
}

/** A puzzle with a [State] to play in, even before the first move. */
export function gameText(position: Position, title?: string, layout: Layout = 'spaced'): string {
  return new CollectionWriter(layout).next(position, title, true);
}

/** Writes puzzles one after another, so that the rules of one never reach another. */
export class CollectionWriter {
  /** The rules of the last puzzle, if the text ends with its grid. */
  private previous: Rules | undefined;
  private hasRules = false;
  private firstSize: number | undefined;
  private isMixed = false;

  /**
   * @param above The sections of rules that stand above each grid; the others stand under it. Such
   * a section governs all below, so every puzzle states it. By default, the first puzzle's.
   */
  constructor(
    private readonly layout: Layout,
    private above?: readonly string[],
  ) {}

  /** The text to append, with the empty line that sets it apart. */
  next(position: Position, title?: string, isGame: boolean = hasMoves(position)): string {
    const { layout, previous } = this;
    const { rules, givens } = position;
    const isFirst = !this.above;
    const { size } = rules.shape;
    // A line among lines of another length looks damaged, and so does one of a prime size.
    const hidesSize = size !== (this.firstSize ??= size) || !hasBoxes(rules.shape);
    const sections = ruleSections(rules, layout === 'line' && (this.isMixed ||= hidesSize));
    const above = (this.above ??= sections.filter(isFilled).map(({ header }) => header));
    const below = sections.filter(
      (section) => isFilled(section) && !above.includes(section.header),
    );
    const isSame = previous && (previous === rules || rulesKey(previous) === rulesKey(rules));
    const isBare = !isGame && below.length === 0;
    const continuesList = layout === 'line' && isBare && isSame;
    this.previous = isBare ? rules : undefined;
    const heading = title === undefined ? '' : `# ${title.replace(/\s*[\r\n]\s*/g, ' ')}\n`;
    const grid = `${gridText(givens, layout, position)}\n`;
    if (continuesList) return heading + grid;
    this.hasRules ||= above.length + below.length > 0;
    const hasHeader = isGame || this.hasRules;
    return [
      isFirst || (layout === 'line' && !hasHeader) ? '' : '\n',
      heading,
      ...sections.filter(({ header }) => above.includes(header)).map(sectionText),
      hasHeader ? '[Puzzle]\n' : '',
      grid,
      isGame ? movesText(position, layout) : '',
      ...below.map(sectionText),
    ].join('');
  }
}

function isFilled({ lines }: SectionLines): boolean {
  return lines.length > 0;
}

function hasMoves({ givens, grid, marks }: Position): boolean {
  return marks.some(Boolean) || grid.some((digit, cell) => digit !== givens[cell]);
}

function movesText(position: Position, layout: Layout): string {
  const state = `[State]\n${gridText(position.grid, layout, position)}\n`;
  if (!position.marks.some(Boolean)) return state;
  const symbols = symbolsFor(layout, position);
  return `${state}[PencilMarks]\n${marksText({ ...position, symbols })}\n`;
}
