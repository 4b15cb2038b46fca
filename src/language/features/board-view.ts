import type { Notice, View } from '../../board/protocol';
import { isReadable, type Puzzle } from '../../text/puzzle';
import { findErrors } from '../checking/errors';
import type { Verdict } from '../checking/verdict';
import { describeVerdict, whyUnreadable } from '../checking/verdict-words';
import type { SudokuDocument } from '../document/document';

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
    mistakes: summary.revealedMistakes?.cells,
  };
}

function obstacleOf(model: SudokuDocument, puzzle: Puzzle, file: File): Notice | undefined {
  const because = (text: string): Notice => ({ tone: 'info', text, remedy: 'playCopy' });
  if (puzzle.form === 'foreign') return because('This format is read, but never rewritten.');
  if (model.needsCopy(puzzle)) return because('A puzzle in a collection is played as a copy.');
  return file.isReadOnly ? because('This file is read-only.') : undefined;
}
