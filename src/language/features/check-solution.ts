import { describeRating, type Rating } from '../../logic/scale';
import { countEmpty } from '../../model/digits';
import { applyMove } from '../../model/moves';
import type { Position } from '../../model/position';
import { isClassic } from '../../model/rules';
import { countOf } from '../../model/words';
import type { Span } from '../../text/problem';
import { withDoubts, type Puzzle } from '../../text/puzzle';
import { linesOf } from '../../text/write/edits';
import { positionText } from '../../text/write/new-text';
import type { Count } from '../checking/analysis';
import { findErrors } from '../checking/errors';
import { problemsOf } from '../checking/problems';
import { describeTally, emptyTally, type Tally } from '../checking/tally';
import { LARGE_COLLECTION, type Verdict } from '../checking/verdict';
import { describeVerdict } from '../checking/verdict-words';
import type { Core } from '../core';
import { SudokuDocument } from '../document/document';
import type { Summary } from '../document/summary';
import type { Ratings } from '../search/ratings';

/** What `sudoku.checkSolution` returns. Programs rely on these fields. */
export interface CheckResult {
  readonly verdict: Verdict | 'no-file';
  readonly message: string;
  /** The puzzle's first row, from 1. */
  readonly line?: number;
  readonly emptyCells?: number;
  readonly solutions?: Count;
  readonly wrongEntries?: number;
  /** Present if the givens have exactly one solution and an empty cell. */
  readonly rating?: Omit<Rating, 'techniques'>;
  /** How many of the file's puzzles have each verdict. */
  readonly file?: Tally;
}

/** A button beside the verdict. */
export interface Offer {
  readonly action: 'goToProblem' | 'showMistakes' | 'startSolving';
  readonly title: string;
  /** The puzzle that it acts on, as it was when the offer was made. */
  readonly summary: Summary;
}

const RATING_MILLISECONDS = 1000;
const CHANGED = 'The puzzle has changed since it was checked. Check it again.';

export async function checkSolution(
  { analyses, ratings }: Core,
  document: SudokuDocument,
  summary: Summary,
  signal?: AbortSignal,
): Promise<{ result: CheckResult & { verdict: Verdict }; offers: Offer[] }> {
  const puzzle = document.puzzleOf(summary);
  const summaries = [...document.summaries];
  const errors = findErrors(puzzle);
  if (['incomplete', 'unverified'].includes(summary.verdict) || summary.needsBlame)
    await analyses.of(document, summary, signal);
  if (summaries.length <= LARGE_COLLECTION)
    await analyses.ofEasy(
      document,
      summaries.filter((one) => isOpen(one) || one.verdict === 'unverified'),
    );
  const { verdict, analysis, blame } = summary;
  const mayHaveRating = errors.length === 0 && (!analysis || analysis.solutions === 1);
  const rating = mayHaveRating ? await ratingOf(ratings, puzzle.position, signal) : undefined;
  const words =
    describeVerdict(puzzle, errors, { ...analysis, blame }) +
    (rating ? ` Rated ${describeRating(rating)}.` : '');
  const file = emptyTally();
  for (const one of summaries) file[one.verdict]++;
  const isDecided = analysis && analysis.completions !== null;
  const result = {
    verdict,
    message: summaries.length > 1 ? inCollection(puzzle, words, summaries, file) : words,
    line: puzzle.line + 1,
    emptyCells: verdict === 'unreadable' ? undefined : countEmpty(puzzle.position.grid),
    solutions: analysis?.solutions,
    wrongEntries:
      isDecided && puzzle.stateText ? (analysis.mistakes?.cells.length ?? 0) : undefined,
    rating: rating && {
      rating: rating.rating,
      exact: rating.exact,
      level: rating.level,
      technique: rating.technique,
    },
    file,
  };
  return {
    result,
    offers: [...offerFor(document, summary, puzzle), ...firstBad(summaries, summary)],
  };
}

/** The verdict on a game's givens alone, as a setter sees them. */
export async function checkGivens(
  context: Core,
  puzzle: Puzzle,
  signal?: AbortSignal,
): Promise<{ result: CheckResult; offers: Offer[] }> {
  const text = positionText(
    applyMove(withDoubts(puzzle), { kind: 'restart' }),
    'spaced',
    puzzle.title,
  );
  const document = context.documents.open(new SudokuDocument(linesOf(text)));
  try {
    await context.documents.read(document);
    const { result } = await checkSolution(context, document, document.summaries[0], signal);
    return { result: { ...result, line: puzzle.line + 1 }, offers: [] };
  } finally {
    context.documents.close(document);
  }
}

/** The verdict stands without it: a failure has been reported, and a large grid's can take long. */
function ratingOf(
  ratings: Ratings,
  position: Position,
  cancelled?: AbortSignal,
): Promise<Rating | undefined> {
  const limit = isClassic(position.rules) ? [] : [AbortSignal.timeout(RATING_MILLISECONDS)];
  const signal = AbortSignal.any([...limit, ...(cancelled ? [cancelled] : [])]);
  return ratings.of(position, { signal }).catch(() => undefined);
}

/** Does the service's part of an offer. Gives the place to go to, or why there is none any more. */
export async function takeOffer(
  { documents, analyses }: Core,
  document: SudokuDocument,
  { action, summary: before }: Offer,
): Promise<Span | string> {
  await documents.read(document);
  if (!documents.isOpen(document)) return CHANGED;
  const analysed = document.follow(before);
  if (analysed && action !== 'startSolving') await analyses.of(document, analysed);
  const summary = document.follow(before);
  if (!summary) return CHANGED;
  const puzzle = document.puzzleOf(summary);
  if (action === 'startSolving') return puzzle.givensText.rows[0];
  const { analysis } = summary;
  if (action === 'goToProblem') {
    const problems = problemsOf(puzzle, {
      ...analysis,
      blame: summary.blame,
      mistakes: undefined,
    }).filter(({ code }) => code !== 'cage-layout');
    const first = findErrors(puzzle).at(0) ?? problems.at(0) ?? puzzle.doubts.at(0);
    return first?.span ?? (analysis?.mistakes ? puzzle.givensText.rows[0] : CHANGED);
  }
  summary.revealMistakes();
  documents.announce(document);
  return problemsOf(puzzle, analysis).find(({ code }) => code === 'mistake')?.span ?? CHANGED;
}

/** A puzzle is named by its line: a notification would turn a link in its title into a real one. */
function inCollection(
  { line }: Puzzle,
  words: string,
  summaries: readonly Summary[],
  tally: Tally,
): string {
  const open = summaries.filter(isOpen);
  const unknown = open.filter(({ analysis }) => (analysis?.completions ?? null) === null).length;
  const caveat =
    unknown > 0 ? ` (${countOf(unknown, 'has', 'have')} not been searched for a dead end)` : '';
  const counts = describeTally(tally, open.filter(isAmbiguous).length);
  return `Puzzle on line ${line + 1}: ${words} This file has ${counts}${caveat}.`;
}

function offerFor(document: SudokuDocument, summary: Summary, puzzle: Puzzle): Offer[] {
  const { verdict, analysis } = summary;
  const offer = (action: Offer['action'], title: string): Offer[] => [{ action, title, summary }];
  if (
    verdict === 'unreadable' ||
    verdict === 'unverified' ||
    (verdict === 'dead-end' && summary.blame)
  )
    return offer('goToProblem', 'Go to Problem');
  if (verdict === 'conflict') return offer('goToProblem', 'Go to First Clash');
  if (analysis?.mistakes) return offer('showMistakes', 'Show Mistakes');
  return isOpen(summary) && !puzzle.stateText && !document.isEmbedded
    ? offer('startSolving', 'Start Solving')
    : [];
}

function firstBad(summaries: readonly Summary[], checked: Summary): Offer[] {
  const summary = summaries.find((one) =>
    isOpen(one) ? isAmbiguous(one) : one.verdict !== 'solved',
  );
  if (!summary || summary === checked) return [];
  return [{ action: 'goToProblem', title: 'Go to First Bad Puzzle', summary }];
}

function isOpen({ verdict }: Summary): boolean {
  return verdict === 'incomplete';
}

function isAmbiguous({ analysis }: Summary): boolean {
  return analysis?.solutions === 2;
}
