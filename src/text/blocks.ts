import { isGap, sectionName, type Line, type LineGroup } from './lines/line';
import { MAX_LINES_WITHOUT_CELLS, OpenBlock } from './open-block';

/** Lines that can be read with no knowledge of the rest of the file; usually one puzzle. */
export interface Block {
  readonly lineCount: number;
  readonly lines: readonly Line[];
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
    if (this.block.lines.at(-1)?.kind === 'empty' || this.block.isFull) return false;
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
