import { CUT_SHORT } from '../language/checking/search-words';
import type { SudokuDocument } from '../language/document/document';
import type { Summary } from '../language/document/summary';
import { weakened } from '../logic/givens/redundant-rules';
import type { Span } from '../text/problem';
import type { Puzzle } from '../text/puzzle';
import type { Point, TextEdit } from '../text/write/edits';
import { UnwritableError } from '../text/write/unwritable';
import type { RedundantClues } from './redundant-clues';
import type { RedundantClue } from './redundant-words';
import type { SettingCore } from './service';
import { type PuzzleClues, foreignClues, writeClues } from './write-clues';

/** A quick fix that changes a puzzle's clues. Its edits may take a search, so they come later. */
export interface ClueFix {
  readonly title: string;
  /** The code and the place of what it mends. */
  readonly code: 'redundant-clue' | 'many-solutions';
  readonly span: Span;
  readonly summary: Summary;
  /** A task of the worker's, or the one given or rule line to remove. */
  readonly change: 'removeClues' | 'removeGivens' | 'addClues' | RedundantClue['target'];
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
  const isGiven = ({ target }: RedundantClue): boolean => typeof target === 'number';
  const givens = clues.filter(isGiven).length;
  const fixes: ClueFix[] = [{ ...fix, title: clue.remedy, change: clue.target }];
  if (isGiven(clue) && givens > 1 && givens < clues.length)
    fixes.push({ ...fix, title: 'Remove givens until none is redundant', change: 'removeGivens' });
  if (clues.length > 1)
    fixes.push({ ...fix, title: 'Remove clues until none is redundant', change: 'removeClues' });
  return fixes;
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
  const clues = await cluesAfter(searcher, current(), change, signal);
  if (typeof clues === 'string') throw new UnwritableError(`${clues} Nothing was changed.`);
  const edits = document.fit(writeClues(document.lines, current(), clues));
  if (!edits) throw new UnwritableError('This puzzle cannot be changed in place.');
  return edits;
}

async function cluesAfter(
  searcher: SettingCore['searcher'],
  puzzle: Puzzle,
  change: ClueFix['change'],
  signal?: AbortSignal,
): Promise<PuzzleClues | string> {
  const { position } = puzzle;
  const { rules, givens } = position;
  if (typeof change === 'number') return { rules, givens: givens.with(change, 0) };
  if (typeof change === 'object') return { rules: weakened(rules, change), givens };
  if (change === 'removeClues') {
    const kept = { clues: foreignClues(puzzle) };
    return (await searcher.run((tasks) => tasks[change](position, kept), { signal })) ?? CUT_SHORT;
  }
  const found = (await searcher.run((tasks) => tasks[change](position), { signal })) ?? CUT_SHORT;
  return typeof found === 'string' ? found : { rules, givens: found };
}

function touches({ line, start, end }: Span, point: Point): boolean {
  return line === point.line && start <= point.character && point.character <= end;
}
