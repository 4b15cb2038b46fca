import { GAME_SECTIONS } from './assemble';
import { asRow, blanksIn } from './grids/empty-rows';
import { wholeGridStart } from './grids/whole-grid';
import { isGap, sectionName, type Line, type LineGroup } from './lines/line';
import { isSectionRow } from './programs/pencil-marks';

/** Lines that can be read with no knowledge of the rest of the file; usually one puzzle. */
export interface Block {
  readonly lineCount: number;
  readonly lines: readonly Line[];
}

/** These bound the memory that a file without any clear break between its grids can take. */
const MAX_LINES_WITHOUT_CELLS = 200;
const SOFT_MAX_LINES = 9000;
const MAX_LINES = 12000;

/** The block being gathered, and what the next cut depends on. */
class OpenBlock {
  readonly groups: LineGroup[] = [];
  /** Their lines, with those of nine hyphens taken as rows once a row has hyphens for blanks. */
  readonly lines: Line[] = [];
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
    if (this.lines.length >= MAX_LINES) return true;
    if (sectionName(next) === 'puzzle')
      return this.sections.includes('puzzle') || (this.last >= 0 && this.sections.length === 0);
    if (this.last < 0)
      return this.lines.length >= MAX_LINES_WITHOUT_CELLS && next.kind !== 'empty' && !this.isGame;
    if (this.inOpaqueSection) return next.kind === 'empty' && this.rows >= 9;
    const following = this.settled(this.lines[this.last + 1] ?? next);
    if (this.lines[this.last].kind !== 'row' || (next.kind !== 'row' && !isGap(next))) return true;
    if (!this.lastIsNew) return false;
    const long = this.lines.length >= SOFT_MAX_LINES;
    if (long && this.rows % 9 === 0) return true;
    // A hollow line may yet turn out to be a row.
    return (
      (long || following.kind !== 'hollow') &&
      wholeGridStart(this.lines, this.last, following) !== undefined
    );
  }

  /** Whether a line that comes after the end still belongs here. */
  isContinuedBy(line: Line): boolean {
    const name = sectionName(line);
    if (this.lines.length >= MAX_LINES) return false;
    if (name === undefined) return line.kind === 'move' && this.last >= 0;
    if (name === 'puzzle') return this.sections.length > 0 && !this.sections.includes('puzzle');
    return this.isGame || GAME_SECTIONS.includes(name);
  }

  get endsWithRun(): boolean {
    return this.lines.at(-1)?.kind === 'run';
  }

  private get isGame(): boolean {
    return this.sections.some((name) => GAME_SECTIONS.includes(name));
  }

  private get inOpaqueSection(): boolean {
    return this.isGame && !['puzzle', 'state'].includes(this.sections[this.sections.length - 1]);
  }

  private settled(line: Line): Line {
    return line.fill !== undefined && this.blanks.includes(line.fill) ? asRow(line) : line;
  }

  private addLine(unsettled: Line): void {
    const line = this.settled(unsettled);
    this.lines.push(line);
    const name = sectionName(line);
    if (name !== undefined) {
      if (this.sections.at(-1) !== name)
        this.sections = [
          ...this.sections.filter((other) => other !== name && GAME_SECTIONS.includes(other)),
          name,
        ];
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

/**
 * Cuts a stream of lines into blocks. It forgets everything at each cut, so reading can start
 * again at any block and give the same result: that is what makes edits and streaming cheap.
 */
export class BlockCutter {
  private block = new OpenBlock();
  /** Set once the block could end: the lines since, which may yet turn out to belong to it. */
  private trailing: LineGroup[] | undefined;

  constructor(private readonly onBlock: (block: Block) => void) {}

  push(group: LineGroup): void {
    const [first] = group.lines;
    if (!this.trailing && this.block.canEndBefore(first)) this.trailing = [];
    if (!this.trailing) return this.block.add(group);
    if (this.block.isContinuedBy(first)) {
      this.keep([...this.trailing, group]);
      this.trailing = undefined;
    } else if (group.lines.some(startsPuzzle) || this.trailing.length >= MAX_LINES_WITHOUT_CELLS) {
      const rest = [...this.trailing, group];
      this.cut();
      rest.forEach((next) => this.push(next));
    } else {
      this.trailing.push(group);
      if (this.closesBlock(this.trailing)) this.keep(this.trailing.splice(0));
    }
  }

  end(): void {
    const rest = this.trailing ?? [];
    if (rest.length <= 1) this.keep(rest.splice(0));
    if (this.block.groups.length > 0) this.cut();
    rest.forEach((next) => this.push(next));
    if (rest.length > 0) this.end();
  }

  /** A frame, one separating line, and a label under a one-line puzzle go with what they follow. */
  private closesBlock(trailing: readonly LineGroup[]): boolean {
    const kinds = trailing.flatMap(({ lines }) => lines.map(({ kind }) => kind)).join(' ');
    if (this.block.lines.at(-1)?.kind === 'empty' || this.block.lines.length >= MAX_LINES)
      return false;
    return (
      kinds === 'rule' || kinds === 'empty' || (kinds === 'comment empty' && this.block.endsWithRun)
    );
  }

  private keep(groups: readonly LineGroup[]): void {
    for (const group of groups) this.block.add(group);
  }

  private cut(): void {
    const lines: Line[] = [];
    let lineCount = 0;
    for (const group of this.block.groups) {
      for (const line of group.lines) lines.push(line);
      lineCount += group.lineCount;
    }
    this.block = new OpenBlock();
    this.trailing = undefined;
    this.onBlock({ lines, lineCount });
  }
}

function startsPuzzle(line: Line): boolean {
  return line.kind === 'section'
    ? sectionName(line) === 'puzzle'
    : !isGap(line) && line.kind !== 'prose';
}
