import { describeSolutions } from '../language/checking/search-words';
import type { Puzzle } from '../text/puzzle';
import type { RedundantRule } from '../logic/givens/redundant-rules';
import { nameOfClue } from '../model/clues';
import type { Position } from '../model/position';
import { nameOfCell } from '../model/shape';
import { capitalised, countOf } from '../model/words';
import type { Span } from '../text/problem';
import { declarationOfClue } from '../text/rules/sections';
import { spanOfNumber } from '../text/write/clues';
import type { Lines } from '../text/write/edits';
import type { Redundancy } from './clues';

/** Where the redundant clues stand in a text, and what is said of them. */

export interface RedundantClue {
  /** A given's cell, or a rule line. */
  readonly target: number | RedundantRule;
  readonly span: Span;
  readonly message: string;
  /** The title of the quick fix that removes it. */
  readonly remedy: string;
}

export function placeRedundant(lines: Lines, puzzle: Puzzle, found: Redundancy): RedundantClue[] {
  return [
    ...(found.givens ?? []).flatMap((cell) => placeGiven(puzzle, cell)),
    ...(found.lines?.found ?? []).flatMap((rule) => placeRule(lines, puzzle, rule)),
  ];
}

/** @param faded How many of the redundant clues have a place in the text. */
export function describeRedundancy(position: Position, found: Redundancy, faded: number): string {
  const { solutions, givens, lines } = found;
  if (!lines) {
    const hover = solutions.count === 2 ? ' Hover over a cell for its true candidates.' : '';
    return describeSolutions(position, solutions) + hover;
  }
  const count = (givens?.length ?? 0) + lines.found.length;
  const rest = givens && !lines.undecided ? '' : ' The time ran out before all clues were tried.';
  if (count === 0 && rest) return `No redundant clue was found.${rest}`;
  if (count === 0) return 'No clue is redundant: each is needed for a single solution.';
  const shown = faded < count ? '; Edit puzzle on the board shows them' : ', and now faded';
  return `${countOf(count, 'clue is', 'clues are')} redundant${shown}. Any one of them can go; a quick fix removes it.${rest}`;
}

function placeGiven({ position, givensText }: Puzzle, cell: number): RedundantClue[] {
  const span = givensText.spanOf(cell);
  const name = nameOfCell(position.rules.shape, cell);
  const message = `The ${position.symbols[position.givens[cell]]} in ${name} is redundant: the other clues force it.`;
  return span
    ? [{ target: cell, span, message, remedy: `Remove the redundant clue in ${name}` }]
    : [];
}

function placeRule(lines: Lines, puzzle: Puzzle, target: RedundantRule): RedundantClue[] {
  const { position, rulesText, inherited } = puzzle;
  const declaration =
    declarationOfClue(rulesText, target.clue) ?? declarationOfClue(inherited, target.clue);
  if (!declaration) return [];
  const name = `${target.rest ? 'the sum of ' : ''}${nameOfClue(target.clue, position.rules.shape)}`;
  const message = `${capitalised(name)} is redundant: the puzzle has the same single solution without it.`;
  // In a map, a cage's sum or else its last cell stands for it.
  const span = target.rest
    ? spanOfNumber(lines, declaration)
    : declaration.spans[declaration.spans.length - 1];
  return [{ target, span, message, remedy: `Remove ${name}` }];
}
