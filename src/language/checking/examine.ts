import {
  bySpan,
  SEVERITIES,
  type Problem,
  type ProblemCode,
  type Severity,
} from '../../text/problem';
import { isReadable, playedText, type Puzzle } from '../../text/puzzle';
import { analyse, type Analysis } from './analysis';
import { findErrors } from './errors';
import { givensFindings, mistakeFindings } from './findings';
import { verdictAfterSearch, verdictByRules, type Verdict } from './verdict';

/** All that can be said about a puzzle. */
export interface Examination {
  readonly verdict: Verdict;
  readonly problems: readonly Problem[];
  /** Undefined if the puzzle is unreadable. */
  readonly analysis?: Analysis;
}

/** Checks the rules and searches in one go, for callers that can wait. Mistakes are included. */
export function examine(puzzle: Puzzle): Examination {
  const errors = findErrors(puzzle);
  if (!isReadable(puzzle)) return { verdict: 'unreadable', problems: errors };
  const { givens, grid } = puzzle.position;
  if (errors.length > 0) {
    return { verdict: 'conflict', problems: errors, analysis: analyse(givens, givens) };
  }
  const analysis = analyse(givens, grid);
  const problems = givensFindings(puzzle, analysis);
  if (analysis.mistakes) problems.push(...mistakeFindings(puzzle, analysis.mistakes));
  return {
    verdict: verdictAfterSearch(verdictByRules(puzzle, errors), analysis),
    problems: problems.sort((a, b) => bySpan(a.span, b.span)),
    analysis,
  };
}

/** The puzzle as it was set, without a player's entries. */
export function withoutEntries(puzzle: Puzzle): Puzzle {
  const { position } = puzzle;
  return { ...puzzle, stateText: undefined, position: { ...position, grid: position.givens } };
}

/** A grid taken as the state of a puzzle from another text. Every problem falls on the answer. */
export function asAnswerTo({ position: { givens } }: Puzzle, answer: Puzzle): Puzzle {
  const stateText = playedText(answer);
  return {
    ...answer,
    position: { ...answer.position, givens },
    givensText: { ...stateText, digits: givens },
    stateText,
  };
}

/** A problem as a person or another program is told it: lines and columns count from 1. */
export interface ReportedProblem {
  readonly line: number;
  readonly column: number;
  readonly severity: Severity;
  readonly code: ProblemCode;
  readonly message: string;
}

export function toReported({ span, code, message }: Problem): ReportedProblem {
  return { line: span.line + 1, column: span.start + 1, severity: SEVERITIES[code], code, message };
}
