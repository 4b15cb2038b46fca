import { findErrors } from '../../language/service';
import { asAnswerTo, examine, type Examination } from '../../language/tasks';
import { bySpan, type Problem } from '../../text/problem';
import type { Puzzle } from '../../text/puzzle';

/** Judges a grid as the answer to a puzzle, and by the copy of the puzzle that it may come with. */
export function examineAnswer(puzzle: Puzzle, answer: Puzzle): Examination {
  const examination = examine(asAnswerTo(puzzle, answer));
  if (!answer.stateText || examination.verdict === 'unreadable') return examination;
  const { rules } = puzzle.position;
  const isNew = ({ code, span }: Problem): boolean =>
    !examination.problems.some((other) => other.code === code && bySpan(other.span, span) === 0);
  const own = findErrors({ ...answer, position: { ...answer.position, rules } }).filter(isNew);
  if (own.length === 0) return examination;
  const problems = [...examination.problems, ...own].sort((a, b) => bySpan(a.span, b.span));
  return { ...examination, verdict: 'conflict', problems };
}
