/** The core's results as plain data. The library returns these, and the command line prints them. */
import type { Examination } from '../language/checking/examine';
import { weighed } from '../language/checking/problems';
import { toReported } from '../language/checking/reported';
import type { Hint as CoreHint } from '../logic/hint';
import type { Rating as CoreRating } from '../logic/scale';
import { fullText, type Step as CoreStep } from '../logic/step';
import { toLine } from '../model/digits';
import type { Position } from '../model/position';
import { hasUncheckedRules, type Rules } from '../model/rules';
import type { Limits } from '../solver/limits';
import { countSolutions, solve } from '../solver/solve';
import type { Problem } from '../text/problem';
import type { Puzzle } from '../text/puzzle';
import type { Candidate, Check, Count, Hint, Rating, Step } from './types';

/** @param position Undefined for what could not be read. */
export function rulesRecord(position: Position | undefined): Pick<Check, 'size' | 'rules'> {
  if (!position) return { size: null, rules: null };
  return { size: position.rules.shape.size, rules: namesOf(position.rules) };
}

function namesOf({ regions, extras, unknown = [] }: Rules): string[] {
  const kinds = new Set(extras.map(({ kind }) => kind));
  return [...(regions ? ['jigsaw'] : []), ...kinds, ...unknown];
}

/** @param line Counts from 0. */
export function checkRecord(line: number, examination: Examination, puzzle?: Puzzle): Check {
  const { verdict, analysis, problems } = examination;
  const read = analysis && puzzle?.position;
  const near = puzzle ? doubtsOfNeighbours(puzzle, examination) : [];
  return {
    line: line + 1,
    givens: read ? toLine(read.givens) : null,
    grid: read ? toLine(read.grid) : null,
    verdict,
    solutions: analysis?.solutions ?? null,
    problems: [...problems, ...near].map(toReported),
    ...rulesRecord(read),
  };
}

/** The doubts that leave a puzzle unverified, but are reported with another. A record needs them. */
export function doubtsOfNeighbours(puzzle: Puzzle, { verdict, analysis }: Examination): Problem[] {
  if (verdict !== 'unverified') return [];
  return weighed(puzzle.doubts.slice(puzzle.notices.length), true, analysis?.solutions);
}

export function ratingRecord(found: CoreRating | undefined): Rating {
  const { rating = null, exact = null, level = null, technique = null } = found ?? {};
  return { rating, exact, level, technique };
}

export function stepRecord(step: CoreStep, { shape: { size } }: Rules): Step {
  const located = ({ cell, digit }: CoreStep['place'][number]): Candidate => {
    return { row: Math.floor(cell / size) + 1, column: (cell % size) + 1, digit };
  };
  const { technique, rating, place, remove } = step;
  const text = fullText(step);
  return { technique, rating, text, place: place.map(located), remove: remove.map(located) };
}

export function hintRecord({ steps, pages, message }: CoreHint, rules: Rules): Hint {
  if (steps.length > 0) return { steps: steps.map((step) => stepRecord(step, rules)) };
  // A hint without steps is about a mistake that the player has to fix first.
  return { steps: [], reason: pages.map(({ text }) => text).join(' ') || message };
}

export const DEFAULT_COUNT_LIMIT = 100_000;

export function countRecord({ rules, givens }: Position, limit: number, limits?: Limits): Count {
  if (hasUncheckedRules(rules) && solve(rules, givens, limits).count === null)
    return { solutions: null, exact: null };
  const { count, exact } = countSolutions(rules, givens, limit, limits);
  return { solutions: count, exact };
}
