import { findErrors } from '../../language/checking/errors';
import { examine, type Examination } from '../../language/checking/examine';
import type { Limits } from '../../solver/limits';
import { bySpan, type Doubt, type Problem } from '../../text/problem';
import { playedText, type Puzzle } from '../../text/puzzle';
import { undeclaredRule } from '../../text/rules/undeclared';

/** Combines a puzzle with an answer from another text. All problems point into the answer. */
export function asAnswerTo(puzzle: Puzzle, answer: Puzzle): Puzzle {
  const { rules, givens } = puzzle.position;
  const stateText = playedText(answer);
  const [span] = stateText.rows;
  const [size, wanted] = [answer.position.rules.shape.size, rules.shape.size];
  if (size !== wanted) {
    const message = `This grid is ${size}x${size}, but its puzzle is ${wanted}x${wanted}.`;
    return { ...answer, problems: [{ code: 'row-count', message, span }, ...answer.problems] };
  }
  const ofPuzzle = puzzle.doubts.map((doubt): Doubt => {
    const message = `Its puzzle is in doubt, at line ${doubt.span.line + 1} of the puzzles: ${doubt.message}`;
    return { ...doubt, message, span };
  });
  // An answer's title may name a variant that only its puzzle declares.
  const isOpen = ({ code, text = '' }: Doubt): boolean =>
    code !== 'undeclared-rule' || undeclaredRule([{ ...span, text }], rules).length > 0;
  return {
    ...answer,
    // The rules are the puzzle's, so an answer lacks nothing if it does not declare them.
    problems: answer.problems.filter(({ code }) => code !== 'bad-rule'),
    doubts: [...ofPuzzle, ...answer.doubts.filter(isOpen)],
    notices: [...ofPuzzle, ...answer.notices.filter(isOpen)],
    inherited: undefined,
    position: { ...answer.position, rules, givens },
    givensText: { ...stateText, digits: givens },
    stateText,
    solutionText: undefined,
  };
}

/** Judges an answer to a puzzle. If it comes with a copy of the puzzle, that is checked too. */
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
