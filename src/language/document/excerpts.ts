import type { LineRange } from '../../text/puzzle';
import type { Excerpt } from '../../text/records/markdown';
import type { TextEdit } from '../../text/write/edits';
import type { LineChange } from './blocks';
import type { TextSource } from './scan';

/** A view of a text in which only the excerpts can be read. Lines and columns stay the same. */
export class Excerpts implements TextSource {
  parts: readonly LineRange[] = [];
  private texts: (string | undefined)[] = [undefined];
  private margins: string[] = [];

  get count(): number {
    return this.texts.length;
  }

  at(line: number): string {
    return this.texts[line] ?? '';
  }

  /** Takes the text as it is now, and returns what has changed. */
  update(lineCount: number, excerpts: readonly Excerpt[]): LineChange {
    const before = this.texts;
    this.texts = new Array<string | undefined>(lineCount).fill(undefined);
    this.margins = [];
    for (const { firstLine, lines } of excerpts) {
      lines.forEach(({ margin, text }, index) => {
        this.texts[firstLine + index] = ' '.repeat(margin.length) + text;
        this.margins[firstLine + index] = margin;
      });
    }
    this.parts = excerpts
      .filter(({ lines }) => lines.length > 0)
      .map(({ firstLine, lines }) => ({ first: firstLine, last: firstLine + lines.length - 1 }));
    return difference(before, this.texts);
  }

  /** The edit with a margin on each line that it adds. Undefined if it would touch the other text. */
  fit(edit: TextEdit): TextEdit | undefined {
    const { from, to, text } = edit;
    if (!this.parts.some(({ first, last }) => first <= from.line && to.line <= last + 1))
      return undefined;
    const margin = this.margins[from.line] ?? this.margins[from.line - 1];
    const isAtStart = (point: TextEdit['from']): boolean => point.character === 0;
    if (isAtStart(from) && isAtStart(to) && /(^|\n)$/.test(text))
      return { ...edit, text: text.replace(/.*\n/g, (line) => margin + line) };
    const isInside = to.line === from.line && from.character >= margin.length;
    if (this.texts[to.line] === undefined || (margin !== '' && !isInside)) return undefined;
    return { ...edit, text: text.replaceAll('\n', `\n${margin}`) };
  }
}

/** One change that covers every line that differs, and at least one line of each version. */
function difference<T>(before: readonly T[], after: readonly T[]): LineChange {
  const most = Math.min(before.length, after.length) - 1;
  let first = 0;
  while (first < most && before[first] === after[first]) first++;
  let kept = 0;
  while (first + kept < most && before.at(-1 - kept) === after.at(-1 - kept)) kept++;
  return { first, last: before.length - 1 - kept, count: after.length - kept - first };
}
