import { findErrors } from '../language/checking/errors';
import type { Verdict } from '../language/checking/verdict';
import { describeVerdict, whyUnreadable } from '../language/checking/verdict-words';
import type { SudokuDocument } from '../language/document/document';
import type { CheckResult, Offer } from '../language/features/check-solution';
import { nameOfCell } from '../model/shape';
import { listOf } from '../model/words';
import type { Mistakes } from '../solver/mistakes';
import { doubtOfColours } from '../text/grids/colours';
import { isReadable, type Puzzle } from '../text/puzzle';
import type { Notice, View } from './protocol';

const MOST_NAMED = 4;

interface File {
  readonly name: string;
  readonly isReadOnly: boolean;
}

/** The verdicts that a board shows without being asked. */
const TONES: Partial<Record<Verdict, Notice['tone']>> = {
  solved: 'success',
  unverified: 'warning',
  conflict: 'error',
};

/** Check Solution's verdict as the board shows it. */
export function noticeOf({ verdict, message }: CheckResult, offers: readonly Offer[]): Notice {
  if (offers.some(({ action }) => action === 'showMistakes'))
    return { tone: 'warning', text: message, remedy: 'showMistakes' };
  const tones: Record<string, Notice['tone'] | undefined> = {
    ...TONES,
    incomplete: 'info',
    'dead-end': 'warning',
  };
  return { tone: tones[verdict] ?? 'error', text: message };
}

/** What the board shows of a document's puzzle, as far as the text alone decides it. */
export function viewOf(model: SudokuDocument, index: number, file: File): View {
  const summary = model.summaries.at(index);
  const puzzle = summary && model.puzzleOf(summary);
  const heading = {
    title: puzzle?.title ?? file.name,
    number: index + 1,
    count: model.summaries.length,
    isGame: puzzle?.stateText !== undefined,
  };
  if (!puzzle || !isReadable(puzzle)) {
    const text = whyUnreadable(puzzle);
    return { ...heading, obstacle: { tone: 'error', text, remedy: 'showText' } };
  }
  const tone = TONES[summary.verdict];
  const { solutions } = summary;
  return {
    ...heading,
    position: puzzle.position,
    obstacle: obstacleOf(model, puzzle, file),
    verdict: tone && { tone, text: describeVerdict(puzzle, findErrors(puzzle), { solutions }) },
    coloursFault: doubtOfColours(puzzle.coloursText)?.message,
    mistakes: summary.revealedMistakes?.cells,
    mistakesText: describeMistakes(puzzle, summary.revealedMistakes),
  };
}

function describeMistakes(
  { position }: Puzzle,
  mistakes: Mistakes | undefined,
): string | undefined {
  if (!mistakes?.cells.length) return undefined;
  const { cells, together } = mistakes;
  const entries = cells.map(
    (cell) =>
      `${position.symbols[position.grid[cell]]} in ${nameOfCell(position.rules.shape, cell)}`,
  );
  if (together) return `No solution has the marked ${entries[0]} together with the other entries.`;
  if (cells.length === 1) return `The marked ${entries[0]} is wrong.`;
  return `The ${cells.length} marked entries are wrong${cells.length > MOST_NAMED ? '' : `: ${listOf(entries)}`}.`;
}

function obstacleOf(model: SudokuDocument, puzzle: Puzzle, file: File): Notice | undefined {
  const because = (text: string): Notice => ({ tone: 'info', text, remedy: 'playCopy' });
  if (puzzle.form === 'foreign') return because('This format is read, but never rewritten.');
  if (model.needsCopy(puzzle)) return because('A puzzle in a collection is played as a copy.');
  return file.isReadOnly ? because('This file is read-only.') : undefined;
}
