import { isClassic } from '../../model/rules';
import { LineSplitter } from '../../text/lines/splitter';
import type { Puzzle } from '../../text/puzzle';
import type { Excerpt } from './excerpts';

/** The text of a file as it streams by, from its latest puzzle on. */
export class Source {
  private readonly lines = new Map<number, string>();
  private first = 0;
  private readonly splitter = new LineSplitter((text) =>
    this.lines.set(this.first + this.lines.size, text),
  );

  push(text: string): void {
    this.splitter.push(text);
  }

  end(): void {
    this.splitter.end();
  }

  /** The lines above the puzzle are forgotten. */
  cut(puzzle: Puzzle): Excerpt {
    const { position, title, form, givensText, rulesText, extent, tableHeader } = puzzle;
    while (this.first < extent.first) this.lines.delete(this.first++);
    let text = '';
    for (let line = extent.first; line <= extent.last; line++) text += `${this.lines.get(line)}\n`;
    const isAlone = form !== 'foreign' && !givensText.hasMargins;
    return {
      position,
      title,
      text,
      header: tableHeader,
      isPlain: isAlone && isClassic(position.rules),
      isOneLine:
        puzzle.firstLine === puzzle.lastLine && !rulesText?.sections.some(({ header }) => header),
    };
  }
}
