import { toReported } from '../../language/service';
import { judgeByRules, solutionsForDoubts, verdictOf, weighed } from '../../language/tasks';
import { countEmpty } from '../../model/digits';
import { nameOfCell } from '../../model/shape';
import { countOf } from '../../model/words';
import { playedText, type Puzzle } from '../../text/puzzle';
import type { Problem } from '../types';
import { asAnswerTo } from './answer';

/** How a program did on one puzzle. */
export interface Grade {
  readonly verdict: 'solved' | 'unverified' | 'wrong' | 'missing';
  /** Where the answer starts, counting from 1. */
  readonly line: number | null;
  readonly problems: readonly Problem[];
}

/** Any solution is accepted. Only doubt about the puzzle counts, as a solver may print anything. */
export function gradeOf(puzzle: Puzzle, answer: Puzzle | undefined): Grade {
  if (!answer) return { verdict: 'missing', line: null, problems: [] };
  const game = asAnswerTo(puzzle, { ...answer, doubts: [], notices: [] });
  const { standing, errors } = judgeByRules(game);
  const solutions = solutionsForDoubts(game);
  const verdict = verdictOf(standing, game.doubts, { solutions });
  const faults = errors.length > 0 ? errors.map(toReported) : unfinished(game);
  return {
    verdict: verdict === 'solved' || verdict === 'unverified' ? verdict : 'wrong',
    line: playedText(answer).rows[0].line + 1,
    problems: [...faults, ...weighed(game.doubts, true, solutions).map(toReported)],
  };
}

function unfinished(game: Puzzle): Problem[] {
  const { grid, rules } = game.position;
  const cell = grid.indexOf(0);
  if (cell < 0) return [];
  const { line, start } = playedText(game).spanOf(cell) ?? playedText(game).rows[0];
  const others = countEmpty(grid) - 1;
  const more = others > 0 ? `, like ${countOf(others, 'other cell')}` : '';
  const message = `${nameOfCell(rules.shape, cell)} is empty${more}.`;
  return [{ line: line + 1, column: start + 1, severity: 'error', code: 'unfinished', message }];
}
