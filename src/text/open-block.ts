import { GAME_SECTIONS } from './assemble';
import { asRow, blanksIn } from './grids/empty-rows';
import { wholeGridStart } from './grids/whole-grid';
import { isGap, sectionName, type Line, type LineGroup } from './lines/line';
import { isSectionRow } from './programs/pencil-marks';

/** These bound the memory that a file without any clear break between its grids can take. */
export const MAX_LINES_WITHOUT_CELLS = 200;
const SOFT_MAX_LINES = 9000;
const MAX_LINES = 12000;

/** The block being gathered, and what the next cut depends on. */
export class OpenBlock {
  readonly groups: LineGroup[] = [];
  /** Their lines, with those of nine hyphens taken as rows once a row has hyphens for blanks. */
  readonly lines: Line[] = [];
  /** The game's sections so far, and last the current one, known or not. */
  private sections: string[] = [];
  /** The index of the last line with cells since the last header, or -1. */
  private last = -1;
  private lastIsNew = false;
  private rows = 0;
  private blanks = '';

  add(group: LineGroup): void {
    this.groups.push(group);
    this.lastIsNew = false;
    for (const line of group.lines) this.addLine(line);
  }

  /** Whether everything is whole before `next`, so that the block can end there. */
  canEndBefore(next: Line): boolean {
    if (this.isFull) return true;
    if (sectionName(next) === 'puzzle') return this.hasPuzzle;
    if (this.last < 0) return this.isLongPreamble && next.kind !== 'empty';
    if (this.inOpaqueSection) return next.kind === 'empty' && this.rows >= 9;
    const rowsMayGoOn =
      this.lines[this.last].kind === 'row' && (next.kind === 'row' || isGap(next));
    return !rowsMayGoOn || (this.lastIsNew && this.endsWithWholeGrid(next));
  }

  /** Whether a line that comes after the end still belongs here. */
  isContinuedBy(line: Line): boolean {
    const name = sectionName(line);
    if (this.isFull) return false;
    if (name === undefined) return line.kind === 'move' && this.last >= 0;
    if (name === 'puzzle') return this.sections.length > 0 && !this.sections.includes('puzzle');
    return this.isGame || GAME_SECTIONS.includes(name);
  }

  get isFull(): boolean {
    return this.lines.length >= MAX_LINES;
  }

  get endsWithRun(): boolean {
    return this.lines.at(-1)?.kind === 'run';
  }

  /** A grid under a header that we do not know is no puzzle if a [Puzzle] follows it. */
  private get hasPuzzle(): boolean {
    return this.sections.includes('puzzle') || (this.last >= 0 && this.sections.length === 0);
  }

  private get isLongPreamble(): boolean {
    return this.lines.length >= MAX_LINES_WITHOUT_CELLS && !this.isGame;
  }

  private get isGame(): boolean {
    return this.sections.some((name) => GAME_SECTIONS.includes(name));
  }

  /** Marks, colours or an unknown section, whose rows are no grid of digits. */
  private get inOpaqueSection(): boolean {
    return this.isGame && !['puzzle', 'state'].includes(this.sections[this.sections.length - 1]);
  }

  private endsWithWholeGrid(next: Line): boolean {
    const following = this.settled(this.lines[this.last + 1] ?? next);
    const long = this.lines.length >= SOFT_MAX_LINES;
    if (long && this.rows % 9 === 0) return true;
    // A hollow line may yet turn out to be a row.
    if (following.kind === 'hollow' && !long) return false;
    return wholeGridStart(this.lines, this.last, following) !== undefined;
  }

  private settled(line: Line): Line {
    return line.fill !== undefined && this.blanks.includes(line.fill) ? asRow(line) : line;
  }

  private addLine(unsettled: Line): void {
    const line = this.settled(unsettled);
    this.lines.push(line);
    const name = sectionName(line);
    if (name !== undefined) {
      const earlier = this.sections.filter(
        (other) => other !== name && GAME_SECTIONS.includes(other),
      );
      this.sections = [...earlier, name];
      [this.last, this.rows] = [-1, 0];
    } else if (this.inOpaqueSection ? isSectionRow(line) : !isGap(line) && line.kind !== 'prose') {
      [this.last, this.lastIsNew] = [this.lines.length - 1, true];
      this.rows++;
      this.learnBlanks(line);
    }
  }

  /** A row with hyphens for blanks shows that the lines of nine hyphens before it were rows. */
  private learnBlanks(line: Line): void {
    for (const blank of blanksIn(line)) {
      if (this.blanks.includes(blank)) continue;
      this.blanks += blank;
      this.lines.forEach((earlier, index) => {
        if (earlier.kind !== 'rule' || earlier.fill !== blank) return;
        this.lines[index] = asRow(earlier);
        this.rows++;
      });
    }
  }
}
