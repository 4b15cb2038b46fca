import type { Rules } from '../../model/rules';
import type { SudokuDocument } from '../document/document';

/** The editor sends an outline in one piece, and a longer one holds up every extension. */
const MAX_ENTRIES = 2000;
/** The editor folds no more ranges than this. */
const MAX_FOLDS = 5000;

export interface OutlineEntry {
  readonly name: string;
  readonly detail: string;
  readonly firstLine: number;
  readonly lastLine: number;
}

/** Each puzzle by its title, or by its number. A last entry stands for those past the limit. */
export function outline({ summaries }: SudokuDocument): OutlineEntry[] {
  const listed = summaries.length > MAX_ENTRIES ? MAX_ENTRIES - 1 : summaries.length;
  const entries = summaries.slice(0, listed).map(({ title, rules, firstLine, lastLine }, index) => {
    const number = `Puzzle ${index + 1}`;
    return {
      name: title ?? number,
      detail: [...(title === undefined ? [] : [number]), ...kindOf(rules)].join(', '),
      firstLine,
      lastLine,
    };
  });
  if (listed === summaries.length) return entries;
  const { lastLine } = summaries[summaries.length - 1];
  return [
    ...entries,
    {
      name: `Puzzles ${listed + 1} to ${summaries.length}`,
      detail: '',
      firstLine: summaries[listed].firstLine,
      lastLine,
    },
  ];
}

/** What sets a puzzle apart from a classic one, as in `6x6` and `diagonal`. */
function kindOf({ shape: { size }, regions, extras }: Rules): string[] {
  const kinds = new Set(extras.map(({ kind }) => kind));
  return [...(size === 9 ? [] : [`${size}x${size}`]), ...(regions ? ['jigsaw'] : []), ...kinds];
}

/** A puzzle folds under the title line above it if it has one, so that the title stays in view. */
export function foldingRanges(document: SudokuDocument): { start: number; end: number }[] {
  const ranges: { start: number; end: number }[] = [];
  for (const { title, firstLine, lastLine, block } of document.summaries) {
    if (lastLine === firstLine) continue;
    const above = firstLine - 1;
    const underTitle =
      title !== undefined &&
      above >= block.start &&
      above > (ranges.at(-1)?.end ?? -1) &&
      document.lines.at(above).trim() !== '';
    if (ranges.push({ start: underTitle ? above : firstLine, end: lastLine }) === MAX_FOLDS) break;
  }
  return ranges;
}
