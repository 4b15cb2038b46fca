import { commands, window, type Disposable } from 'vscode';
import type { Analysis, Count } from '../language/checking/analysis';
import { findErrors } from '../language/checking/errors';
import { mistakeFindings } from '../language/checking/findings';
import type { Verdict } from '../language/checking/verdict';
import {
  describeTally,
  describeVerdict,
  emptyTally,
  type Tally,
} from '../language/checking/verdict-words';
import { describeRating, type Rating } from '../logic/scale';
import { countEmpty } from '../model/digits';
import { countOf } from '../model/words';
import type { Problem } from '../text/problem';
import type { Target } from './current-puzzle';
import { goTo } from './navigation';
import type { Services } from './services';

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
  readonly rating?: Rating;
  /** How many of the file's puzzles have each verdict. */
  readonly file?: Tally;
}

interface Offer {
  readonly title: string;
  run(): unknown;
}

/** A collection up to this size is searched before the answer, so that its count is exact. */
const MAX_AWAITED = 200;

export function checkSolution(services: Services): Disposable[] {
  return [
    commands.registerCommand('sudoku.checkSolution', (resource?: unknown) =>
      check(services, resource),
    ),
  ];
}

async function check(services: Services, resource: unknown): Promise<CheckResult> {
  const target = await services.current.find(resource);
  if (!('puzzle' in target)) {
    show(target);
    return target;
  }
  const { document, model, summary, puzzle } = target;
  const { summaries } = model;
  const errors = findErrors(puzzle);
  const awaited = summaries.length <= MAX_AWAITED ? summaries : [summary];
  await Promise.all(
    awaited
      .filter(({ verdict }) => verdict === 'incomplete')
      .map((one) => services.searches.analyse(document, one)),
  );
  const analysis = summary.analysis ?? undefined;
  const file = emptyTally();
  for (const { verdict } of summaries) file[verdict]++;
  const readable = summary.verdict !== 'unreadable';
  const rating =
    errors.length === 0 ? await services.ratings.of(puzzle.position.givens) : undefined;
  const rated = rating ? ` Rated ${describeRating(rating)}.` : '';
  const result = {
    verdict: summary.verdict,
    message: inCollection(target, file, describeVerdict(puzzle, errors, analysis) + rated),
    line: puzzle.line + 1,
    emptyCells: readable ? countEmpty(puzzle.position.grid) : undefined,
    solutions: analysis?.solutions,
    wrongEntries: analysis && puzzle.stateText && (analysis.mistakes?.cells.length ?? 0),
    rating,
    file,
  };
  show(result, offerFor(services, target, errors, analysis));
  return result;
}

/** A puzzle is named by its line: a notification would turn a link in its title into a real one. */
function inCollection(
  { model: { summaries }, puzzle }: Target,
  file: Tally,
  verdict: string,
): string {
  if (summaries.length === 1) return verdict;
  const unsearched = summaries.filter(
    ({ verdict, analysis }) => verdict === 'incomplete' && !analysis,
  ).length;
  const caveat =
    unsearched > 0
      ? ` (${countOf(unsearched, 'has', 'have')} not been searched for a dead end)`
      : '';
  return `Puzzle on line ${puzzle.line + 1}: ${verdict} This file has ${describeTally(file)}${caveat}.`;
}

function offerFor(
  services: Services,
  target: Target,
  errors: readonly Problem[],
  analysis?: Analysis,
): Offer | undefined {
  const { document, summary, puzzle } = target;
  if (summary.verdict === 'unreadable')
    return { title: 'Go to Problem', run: () => goTo(document, puzzle.problems[0].span) };
  if (summary.verdict === 'conflict')
    return { title: 'Go to First Clash', run: () => goTo(document, errors[0].span) };
  if (analysis?.mistakes)
    return { title: 'Show Mistakes', run: () => showMistakes(services, target) };
  if (summary.verdict !== 'incomplete' || puzzle.stateText || !target.editor) return undefined;
  const run = async (): Promise<void> => {
    await goTo(document, puzzle.givensText.rows[0]);
    await commands.executeCommand('sudoku.startSolving');
  };
  return { title: 'Start Solving', run };
}

/** The message may have waited while the player went on, so the puzzle is looked up afresh. */
async function showMistakes(
  { documents, searches }: Services,
  { document, editor, puzzle: { line } }: Target,
): Promise<void> {
  const model = await documents.read(document);
  const summary = model.summaryAt(line);
  if (!summary) return;
  const puzzle = model.puzzleOf(summary);
  const mistakes = (await searches.analyse(document, summary))?.mistakes;
  summary.revealMistakes();
  documents.announce(document);
  if (mistakes && editor) await goTo(document, mistakeFindings(puzzle, mistakes)[0].span);
}

/** A message resolves only when it is dismissed, so nothing waits for it. */
function show({ verdict, message }: CheckResult, offer?: Offer): void {
  const buttons = offer ? [offer.title] : [];
  const isFine = verdict === 'solved' || verdict === 'incomplete' || verdict === 'no-file';
  const shown = isFine
    ? window.showInformationMessage(message, ...buttons)
    : window.showWarningMessage(message, ...buttons);
  void shown.then((chosen) => chosen && offer?.run());
}
