/** Starting a game, and writing into one. */
import { isSamePosition } from '../../model/moves';
import type { Position } from '../../model/position';
import type { Span } from '../../text/problem';
import { isReadable, playedText, type Puzzle } from '../../text/puzzle';
import { readText } from '../../text/reader';
import type { Lines, TextEdit } from '../../text/write/edits';
import { writePosition } from '../../text/write/position';
import { UnwritableError } from '../../text/write/unwritable';
import { findErrors } from '../checking/errors';
import { describeNoSolution } from '../checking/search-words';
import { describeVerdict } from '../checking/verdict-words';
import type { Core } from '../context';
import type { SudokuDocument } from '../document/document';
import type { Summary } from '../document/summary';
import type { Offer } from './check-solution';
import { statusOf } from './status';

/** A game locks its givens, so it does not start without a word while they break a rule or have no solution. */
export async function whyNotStart(
  { analyses }: Core,
  document: SudokuDocument,
  summary: Summary,
  signal?: AbortSignal,
): Promise<{ message: string; offer: Offer; isFinal: boolean } | undefined> {
  const puzzle = document.puzzleOf(summary);
  if (puzzle.stateText) return undefined;
  const errors = findErrors(puzzle);
  const isFinal = errors.length > 0;
  if (!isFinal && (await analyses.of(document, summary, signal))?.solutions !== 0) return undefined;
  const fault = isFinal ? describeVerdict(puzzle, errors) : describeNoSolution(puzzle.position);
  const offer = {
    action: 'goToProblem',
    title: isFinal ? 'Go to First Clash' : 'Go to Problem',
    summary,
  } as const;
  return { message: `${fault} Mend the givens first, as a game locks them.`, offer, isFinal };
}

/**
 * The edits that make a puzzle hold a position, wherever the puzzle has moved to.
 * @param before The puzzle from which the position was worked out.
 */
export function editsOfGame(
  document: SudokuDocument,
  summary: Summary,
  before: Puzzle,
  position: Position,
): TextEdit[] {
  const followed = document.follow(summary);
  const puzzle = followed && document.puzzleOf(followed);
  if (puzzle && isReadable(puzzle) && isSamePosition(puzzle.position, before.position))
    return writePosition(document.lines, puzzle, position);
  throw new UnwritableError('The puzzle changed in the meantime, so nothing was written.');
}

/** Whether it has a [State], as opposed to a solution or nothing beside its givens. */
export function isInPlay(lines: Lines, { form, stateText }: Puzzle): boolean {
  if (form !== 'game' || !stateText) return false;
  return !stateText.section || /state/i.test(lines.at(stateText.section.line));
}

/** Where play goes on: the first empty cell or, in a full grid, the first. */
export function firstEmptySpan(puzzle: Puzzle): Span | undefined {
  return playedText(puzzle).spanOf(Math.max(0, puzzle.position.grid.indexOf(0)));
}

/** How far a file's first puzzle has come, as in `31/81`. */
export function describeProgress(text: string): string {
  const puzzle = readText(text).at(0);
  return puzzle ? statusOf(puzzle, undefined).text : 'no puzzle';
}
