import { applyEdits, sliceLines, type Lines, type TextEdit } from '../../../text/write/edits';

/** New text for lines `first` to `last`. */
export interface Replacement {
  readonly first: number;
  readonly last: number;
  readonly lines: readonly string[];
}

export function changesText(lines: Lines, { first, last, lines: texts }: Replacement): boolean {
  return (
    texts.length !== last - first + 1 || texts.some((text, at) => text !== lines.at(first + at))
  );
}

export function toEdit(lines: Lines, { first, last, lines: texts }: Replacement): TextEdit {
  return {
    from: { line: first, character: 0 },
    to: { line: last, character: lines.at(last).length },
    text: texts.join('\n'),
  };
}

/** @param edits In order, and at least one. */
export function fromEdits(lines: Lines, edits: readonly TextEdit[]): Replacement {
  const [first, last] = [edits[0].from.line, edits[edits.length - 1].to.line];
  const text = applyEdits(sliceLines(lines, first, last).join('\n'), edits, first);
  return { first, last, lines: text.split('\n') };
}
