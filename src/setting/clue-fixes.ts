import { CUT_SHORT } from '../language/checking/search-words';
import type { SudokuDocument } from '../language/document/document';
import type { Summary } from '../language/document/summary';
import { nameOfCell } from '../model/shape';
import type { Span } from '../text/problem';
import type { Puzzle } from '../text/puzzle';
import type { Point, TextEdit } from '../text/write/edits';
import { writeGivens } from '../text/write/position';
import { UnwritableError } from '../text/write/unwritable';
import type { RedundantClues } from './redundant-clues';
import type { SettingCore } from './service';

/** A quick fix that changes a puzzle's clues. Its edits may take a search, so they come later. */
export interface ClueFix {
  readonly title: string;
  /** The code and the place of what it mends. */
  readonly code: 'redundant-clue' | 'many-solutions';
  readonly span: Span;
  readonly summary: Summary;
  /** A task of the worker's, or the one cell to clear. */
  readonly change: 'removeClues' | 'addClues' | number;
}

export function clueFixesAt(
  redundant: RedundantClues,
  document: SudokuDocument,
  point: Point,
): ClueFix[] {
  const summary = document.summaryAt(point.line, point.character);
  if (!summary || summary.errorCount > 0) return [];
  const puzzle = document.puzzleOf(summary);
  const [firstRow] = puzzle.givensText.rows;
  if (summary.shown(document.settings).differs && firstRow.line === point.line) {
    const title = 'Add clues until there is one solution';
    return [{ title, code: 'many-solutions', span: firstRow, summary, change: 'addClues' }];
  }
  const clues = redundant.of(document);
  const clue = clues.findLast(({ span }) => touches(span, point));
  if (!clue) return [];
  const fix = { code: 'redundant-clue', span: clue.span, summary } as const;
  const name = nameOfCell(summary.rules.shape, clue.cell);
  const all: ClueFix = {
    ...fix,
    title: 'Remove clues until none is redundant',
    change: 'removeClues',
  };
  return [
    { ...fix, title: `Remove the redundant clue in ${name}`, change: clue.cell },
    ...(clues.length > 1 ? [all] : []),
  ];
}

/** Rejects with an `UnwritableError` that says why, if the fix cannot be made. */
export async function editsOfClueFix(
  { searcher }: SettingCore,
  document: SudokuDocument,
  { summary, change }: ClueFix,
  signal?: AbortSignal,
): Promise<readonly TextEdit[]> {
  const current = (): Puzzle => {
    const now = document.follow(summary);
    if (!now)
      throw new UnwritableError('The puzzle changed in the meantime, so nothing was written.');
    return document.puzzleOf(now);
  };
  const { position } = current();
  const givens =
    typeof change === 'number'
      ? position.givens.with(change, 0)
      : ((await searcher.run((tasks) => tasks[change](position), { signal })) ?? CUT_SHORT);
  if (typeof givens === 'string') throw new UnwritableError(`${givens} Nothing was changed.`);
  const edits = document.fit(writeGivens(document.lines, current(), givens));
  if (!edits) throw new UnwritableError('This puzzle cannot be changed in place.');
  return edits;
}

function touches({ line, start, end }: Span, point: Point): boolean {
  return line === point.line && start <= point.character && point.character <= end;
}
