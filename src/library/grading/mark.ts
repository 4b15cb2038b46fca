import { weighed } from '../../language/checking/problems';
import { toReported } from '../../language/checking/reported';
import { judgeByRules, verdictOf } from '../../language/checking/verdict';
import { countEmpty, type Digits } from '../../model/digits';
import { nameOfCell } from '../../model/shape';
import { countOf } from '../../model/words';
import { anySolution } from '../../solver/solve';
import { playedText, type Puzzle } from '../../text/puzzle';
import type { AnswerGrade, Problem } from '../types';
import { asAnswerTo } from './answer';
import { PuzzleSet } from './puzzle-set';
/** A mark, and how many of its puzzle's blanks were filled rightly. */
export type Mark = Omit<AnswerGrade, 'puzzle' | 'cells'> & { readonly right: number };

/**
 * Any solution is accepted. Doubts in the solver's output are ignored, as it may print anything.
 */
export function markOf(set: PuzzleSet, index: number, answer: Puzzle | undefined): Mark {
  const puzzle = set.puzzles[index];
  if (!answer || isClaim(answer)) return markWithoutGrid(set, index, answer);
  const game = asAnswerTo(puzzle, { ...answer, doubts: [], notices: [] });
  const { standing, errors } = judgeByRules(game, true);
  const solutions = game.doubts.length > 0 ? set.solutionsOf(index).count : undefined;
  const verdict = verdictOf(standing, game.doubts, { solutions });
  const faults = errors.length > 0 ? errors.map(toReported) : unfinished(game);
  const line = playedText(answer).rows[0].line + 1;
  const problems = [...faults, ...weighed(game.doubts, true, solutions).map(toReported)];
  if (verdict === 'solved')
    return { verdict, line, problems, right: countEmpty(puzzle.position.givens) };
  if (verdict === 'unverified') return { verdict, line, problems, right: 0 };
  return { verdict: 'wrong', line, problems, right: countRight(set, index, game.position.grid) };
}

/** Whether this is no real grid, but the placeholder for a line that says "no solution". */
export function isClaim({ problems }: Puzzle): boolean {
  return problems.at(0)?.code === 'no-solution';
}

function markWithoutGrid(set: PuzzleSet, index: number, claim: Puzzle | undefined): Mark {
  const { position, doubts } = set.puzzles[index];
  const { count } = set.solutionsOf(index);
  const line = claim ? claim.line + 1 : null;
  const told = (message: string): Problem[] => [
    { line: line ?? 1, column: 1, severity: 'error', code: 'no-solution', message },
  ];
  if (!claim) {
    const problems =
      count === 0 ? told('The puzzle has no solution, and the output does not say so.') : [];
    return { verdict: 'missing', line, problems, right: 0 };
  }
  if (count)
    return {
      verdict: 'wrong',
      line,
      problems: told('It says that there is no solution, but there is one.'),
      right: 0,
    };
  if (count === 0 && doubts.length === 0)
    return { verdict: 'solved', line, problems: [], right: countEmpty(position.givens) };
  return {
    verdict: 'unverified',
    line,
    problems: told('It says that there is no solution, which could not be checked.'),
    right: 0,
  };
}

/** Counts the right cells. Of several solutions, it uses one that fits the whole answer, if any. */
function countRight(set: PuzzleSet, index: number, grid: Digits): number {
  const { rules, givens } = set.puzzles[index].position;
  const found = set.solutionsOf(index);
  if (!found.count || grid.length !== givens.length) return 0;
  const entered = givens.map((given, cell) => given || grid[cell]);
  const solution = (found.count === 2 && anySolution(rules, entered)) || found.solution;
  return grid.filter((digit, cell) => givens[cell] === 0 && digit === solution[cell]).length;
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
