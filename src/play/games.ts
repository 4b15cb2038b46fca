/** Starting a game, and writing into one. */
import { findErrors } from '../language/checking/errors';
import { describeNoSolution } from '../language/checking/search-words';
import { describeVerdict } from '../language/checking/verdict-words';
import type { SudokuDocument } from '../language/document/document';
import type { Summary } from '../language/document/summary';
import type { Offer } from '../language/features/check-solution';
import { statusOf } from '../language/features/status';
import { isSamePosition } from '../model/moves';
import type { Position } from '../model/position';
import type { Span } from '../text/problem';
import { isReadable, playedText, withDoubts, type Puzzle } from '../text/puzzle';
import { readText } from '../text/reader';
import type { Lines, TextEdit } from '../text/write/edits';
import { gameText } from '../text/write/new-text';
import { writePosition } from '../text/write/position';
import { UnwritableError } from '../text/write/unwritable';
import type { PlayCore } from './service';

/** A game locks its givens, so it does not start without a word while they break a rule or have no solution. */
export async function whyNotStart(
  { analyses }: PlayCore,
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

/** A puzzle as the text of a game of its own, and what to name that. */
export function copyToPlay(puzzle: Puzzle, position?: Position): { text: string; title?: string } {
  return { text: gameText(withDoubts(puzzle, position), puzzle.title), title: puzzle.title };
}

/** A position goes into its puzzle's text or, if that cannot be played where it is, into a copy. */
export function whereToWrite(
  document: SudokuDocument,
  summary: Summary,
  puzzle: Puzzle,
  position: Position,
): ReturnType<typeof copyToPlay> | { plan: (now: SudokuDocument) => TextEdit[] } {
  if (document.needsCopy(puzzle)) return copyToPlay(puzzle, position);
  return { plan: (now) => editsOfGame(now, summary, puzzle, position) };
}

/**
 * The edits that make a puzzle hold a position, wherever the puzzle has moved to.
 * @param before The puzzle from which the position was worked out.
 */
function editsOfGame(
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

const MAX_LENGTH = 60;
/** Windows takes these for devices, whatever ending follows. */
const RESERVED = /^(con|prn|aux|nul|com\d|lpt\d)$/i;

/** A file name for a game, after its title, that every system accepts and that is not yet taken. */
export function freeFileName(title: string, taken: readonly string[]): string {
  const words = title.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}-]*/gu) ?? [];
  const plain = [...words.join(' ')].slice(0, MAX_LENGTH).join('').trimEnd();
  const stem = plain === '' || RESERVED.test(plain) ? 'Game' : plain;
  const used = new Set(taken.map(folded));
  for (let number = 1; ; number++) {
    const name = number === 1 ? `${stem}.sudoku` : `${stem} (${number}).sudoku`;
    if (!used.has(folded(name))) return name;
  }
}

/** Some file systems tell neither letter case nor two spellings of an accent apart. */
function folded(name: string): string {
  return name.normalize().toLowerCase();
}
