/** Whole puzzles and games as the text of a new document. Each text ends with a line break. */
import type { Position } from '../../model/position';
import { type Rules, rulesKey } from '../../model/rules';
import { hasBoxes } from '../../model/shape';
import { ruleSections, type SectionLines, sectionText } from '../rules/write';
import { coloursSection, gridText, type Layout, marksText, symbolsFor } from './layouts';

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
  /** The headers of the sections that govern whatever comes next. */
  private inForce: readonly string[] = [];
  private hasRules = false;
  private firstSize: number | undefined;
  private isMixed = false;

  constructor(private readonly layout: Layout) {}

  /** The text to append, with the empty line that sets it apart. */
  next(position: Position, title?: string, isGame: boolean = hasMoves(position)): string {
    const { layout, previous } = this;
    const { rules, givens } = position;
    const isFirst = this.firstSize === undefined;
    const { size } = rules.shape;
    // A one-line puzzle would be read as damaged if its size differs from the others', or has no
    // boxes. From then on, the size is written out.
    const hidesSize = size !== (this.firstSize ??= size) || !hasBoxes(rules.shape);
    const sections = ruleSections(rules, layout === 'line' && (this.isMixed ||= hidesSize));
    const stated = sections.filter((one) => isFilled(one) || this.inForce.includes(one.header));
    const isSame =
      previous?.isComplete === rules.isComplete &&
      previous &&
      rulesKey(previous) === rulesKey(rules);
    const continuesList = layout === 'line' && !isGame && (previous === rules || isSame);
    this.previous = isGame ? undefined : rules;
    const heading = title === undefined ? '' : `# ${title.replace(/\s*[\r\n]\s*/g, ' ')}\n`;
    const grid = `${gridText(givens, layout, position)}\n`;
    if (continuesList) return heading + grid;
    this.inForce = stated.filter(isFilled).map(({ header }) => header);
    this.hasRules ||= stated.length > 0;
    const hasHeader = isGame || this.hasRules;
    return [
      isFirst || (layout === 'line' && !hasHeader) ? '' : '\n',
      heading,
      ...stated.map(sectionText),
      hasHeader ? '[Puzzle]\n' : '',
      grid,
      isGame ? movesText(position, layout) : '',
    ].join('');
  }
}

/** A puzzle with its rules under its grid, where they govern no other puzzle. */
export function selfContainedText(position: Position, layout: Layout): string {
  const isGame = hasMoves(position);
  return [
    isGame ? '[Puzzle]\n' : '',
    `${gridText(position.givens, layout, position)}\n`,
    isGame ? movesText(position, layout) : '',
    ...ruleSections(position.rules).filter(isFilled).map(sectionText),
  ].join('');
}

function isFilled({ lines }: SectionLines): boolean {
  return lines.length > 0;
}

function hasMoves({ givens, grid, marks, colours }: Position): boolean {
  return (
    colours !== undefined ||
    marks.some(Boolean) ||
    grid.some((digit, cell) => digit !== givens[cell])
  );
}

function movesText(position: Position, layout: Layout): string {
  const symbols = symbolsFor(layout, position);
  return [
    `[State]\n${gridText(position.grid, layout, position)}\n`,
    position.marks.some(Boolean) ? `[PencilMarks]\n${marksText({ ...position, symbols })}\n` : '',
    position.colours ? `${coloursSection(position)}\n` : '',
  ].join('');
}
