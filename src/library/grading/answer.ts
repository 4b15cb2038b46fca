import { findErrors } from '../../language/service';
import { examine, type Examination } from '../../language/tasks';
import type { Limits } from '../../solver/limits';
import { bySpan, type Problem } from '../../text/problem';
import { playedText, type Puzzle } from '../../text/puzzle';

/** A grid taken as the state of a puzzle from another text. Every problem falls on the answer. */
export function asAnswerTo({ position: { rules, givens } }: Puzzle, answer: Puzzle): Puzzle {
  const stateText = playedText(answer);
  const [span] = stateText.rows;
  const [size, wanted] = [answer.position.rules.shape.size, rules.shape.size];
  if (size !== wanted) {
    const message = `This grid is ${size}x${size}, but its puzzle is ${wanted}x${wanted}.`;
    return { ...answer, problems: [{ code: 'row-count', message, span }, ...answer.problems] };
  }
  const unchecked = (rules.unknown ?? []).map((name): Problem => {
    const message = `The puzzle's rule "${name}" is not known, so it was not checked.`;
    return { code: 'unknown-rule', message, span };
  });
  return {
    ...answer,
    // The rules are the puzzle's, so an answer lacks nothing if it does not declare them.
    problems: answer.problems.filter(({ code }) => code !== 'bad-rule'),
    notices: unchecked,
    position: { ...answer.position, rules, givens },
    givensText: { ...stateText, digits: givens },
    stateText,
    solutionText: undefined,
  };
}

/** Judges a grid as the answer to a puzzle, and by the copy of the puzzle that it may come with. */
export function examineAnswer(puzzle: Puzzle, answer: Puzzle, limits: Limits): Examination {
  const game = asAnswerTo(puzzle, answer);
  const examination = examine(game, limits);
  if (!answer.stateText || examination.verdict === 'unreadable') return examination;
  const isNew = ({ code, span }: Problem): boolean =>
    !examination.problems.some((other) => other.code === code && bySpan(other.span, span) === 0);
  const position = { ...answer.position, rules: puzzle.position.rules };
  const own = findErrors({ ...answer, problems: [], position }).filter(isNew);
  if (own.length === 0) return examination;
  const problems = [...examination.problems, ...own].sort((a, b) => bySpan(a.span, b.span));
  return { ...examination, verdict: 'conflict', problems };
}
