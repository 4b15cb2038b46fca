/** A file as a booklet. This searches, so it runs in the worker. */
import { drawBooklet, type PrintedPuzzle } from '../drawing/booklet';
import { type Page, PageError, pageOf, type PageOptions } from '../drawing/page';
import { levelOfPuzzle } from '../logic/rating';
import { LEVELS } from '../logic/scale';
import type { Digits } from '../model/digits';
import { startOf } from '../model/position';
import { countOf } from '../model/words';
import { solve } from '../solver/solve';
import { isReadable, type Puzzle } from '../text/puzzle';
import { readText } from '../text/reader';

export interface Booklet {
  /** Missing if no puzzle can be read, or one does not fit the page. */
  readonly html?: string;
  /** What is left out, or printed without a level and an answer. Empty if nothing is. */
  readonly caveat: string;
}

/** @param solution The only one, if the puzzle has exactly one. */
export function toPrinted(
  { position, title }: Puzzle,
  solution: Digits | undefined,
  withAnswer: boolean,
): PrintedPuzzle {
  const { givens, rules, symbols } = position;
  return {
    position: startOf(givens, rules, symbols),
    title,
    level: solution && givens.includes(0) ? levelOfPuzzle(position) : undefined,
    solution: withAnswer ? solution : undefined,
  };
}

/** If the levels only rise or only fall, each starts a page. */
export function drawByLevel(
  puzzles: readonly PrintedPuzzle[],
  page: Page,
  perPage?: number,
): string {
  const rankOf = ({ level }: PrintedPuzzle): number => LEVELS.findIndex((one) => one === level);
  const rated = puzzles.filter(({ level }) => level);
  const steps = rated.slice(1).map((puzzle, at) => rankOf(puzzle) - rankOf(rated[at]));
  const isSorted = steps.every((step) => step >= 0) || steps.every((step) => step <= 0);
  const firsts = new Set(isSorted ? rated.slice(1).filter((_, at) => steps[at] !== 0) : []);
  const marked = puzzles.map((puzzle) => ({ ...puzzle, startsPage: firsts.has(puzzle) }));
  return drawBooklet(marked, page, perPage);
}

export function booklet(text: string, withAnswers: boolean, options?: PageOptions): Booklet {
  try {
    return bookletOn(pageOf(options), text, withAnswers);
  } catch (error) {
    if (error instanceof PageError) return { caveat: `Nothing was saved. ${error.message}` };
    throw error;
  }
}

function bookletOn(page: Page, text: string, withAnswers: boolean): Booklet {
  const puzzles = readText(text);
  const doubtful: Puzzle[] = [];
  const printed = puzzles.filter(isReadable).map((puzzle) => {
    const found = solve(puzzle.position.rules, puzzle.position.givens);
    if (found.count !== 1) doubtful.push(puzzle);
    return toPrinted(puzzle, found.count === 1 ? found.solution : undefined, withAnswers);
  });
  const unreadable = puzzles.filter((puzzle) => !isReadable(puzzle));
  const caveats = [
    tell(unreadable, 'left out as unreadable'),
    tell(doubtful, 'not known to have exactly one solution'),
  ];
  const html = printed.length > 0 ? drawByLevel(printed, page) : undefined;
  return { html, caveat: caveats.flat().join(' ') };
}

function tell(puzzles: readonly Puzzle[], fault: string): string[] {
  if (puzzles.length === 0) return [];
  const where = `${puzzles.length > 1 ? 'the first on ' : ''}line ${puzzles[0].line + 1}`;
  return [`${countOf(puzzles.length, 'puzzle is', 'puzzles are')} ${fault} (${where}).`];
}
