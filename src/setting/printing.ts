/** A file as a booklet. This searches, so it runs in the worker. */
import { drawBooklet, type PrintedPuzzle } from '../drawing/booklet';
import { levelOfPuzzle } from '../logic/rating';
import type { Digits } from '../model/digits';
import { startOf } from '../model/position';
import { countOf } from '../model/words';
import { solve } from '../solver/solve';
import { isReadable, type Puzzle } from '../text/puzzle';
import { readText } from '../text/reader';

export interface Booklet {
  /** Missing if no puzzle can be read. */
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

export function booklet(text: string, withAnswers: boolean): Booklet {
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
  const html = printed.length > 0 ? drawBooklet(printed) : undefined;
  return { html, caveat: caveats.flat().join(' ') };
}

function tell(puzzles: readonly Puzzle[], fault: string): string[] {
  if (puzzles.length === 0) return [];
  const where = `${puzzles.length > 1 ? 'the first on ' : ''}line ${puzzles[0].line + 1}`;
  return [`${countOf(puzzles.length, 'puzzle is', 'puzzles are')} ${fault} (${where}).`];
}
