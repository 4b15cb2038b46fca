import { breachesIn, describeBreach } from '../../model/breaches';
import { describePlaces } from '../../model/conflict-words';
import { conflictsIn, hasConflict } from '../../model/conflicts';
import { geometryOf } from '../../model/geometry';
import { oncePer } from '../../model/memo';
import type { Position } from '../../model/position';
import type { Group } from '../../model/rule';
import { extraKey } from '../../model/rules';
import { nameOfCell } from '../../model/shape';
import { Wording } from '../../model/wording';
import { bySpan, type Problem } from '../../text/problem';
import type { Puzzle, WrittenGrid } from '../../text/puzzle';
import { spanOfClue, withOrigin } from '../../text/rules/sections';
import { describeOtherBoxes, otherBoxes } from './other-boxes';

/**
 * Every error of a puzzle, in reading order: what cannot be read, and what breaks a rule. Squiggles,
 * the status bar and quick fixes all ask after every edit, so the answer is kept.
 */
export const findErrors: (puzzle: Puzzle) => readonly Problem[] = oncePer(collectErrors);

function collectErrors(puzzle: Puzzle): Problem[] {
  const { position, givensText, stateText, solutionText } = puzzle;
  const errors = [...puzzle.problems, ...brokenRules(puzzle, stateText ?? givensText)];
  if (stateText) {
    // Where givens and entries share one grid, a clash of givens is already there.
    const ofGivens = brokenRules(puzzle, givensText).filter(
      ({ code, span }) => !errors.some((one) => one.code === code && bySpan(one.span, span) === 0),
    );
    errors.push(...ofGivens, ...changedGivens(position, givensText, stateText));
  }
  if (solutionText) {
    const changed = changedGivens(position, givensText, solutionText);
    errors.push(...brokenRules(puzzle, solutionText), ...changed);
  }
  const other = errors.length > 0 ? otherBoxes(puzzle) : undefined;
  return errors
    .map((error) =>
      other && error.code === 'duplicate'
        ? { ...error, message: `${error.message} ${describeOtherBoxes(other)}` }
        : error,
    )
    .sort((a, b) => bySpan(a.span, b.span));
}

/**
 * Whether `findErrors` would find none, by bit masks alone. Only large collections ask this first:
 * nearly all of their grids are sound, and building a `Sudoku` for each costs more than reading it.
 */
export function isPlainlySound({ problems, position, solutionText }: Puzzle): boolean {
  const { rules, givens, grid } = position;
  const geometry = geometryOf(rules);
  return (
    problems.length === 0 &&
    !solutionText &&
    (grid === givens || givens.every((given, cell) => given === 0 || given === grid[cell])) &&
    !hasConflict(geometry, grid) &&
    (geometry.constraints.length === 0 || breachesIn(geometry, grid).length === 0)
  );
}

function brokenRules(puzzle: Puzzle, grid: WrittenGrid): Problem[] {
  return [...duplicates(puzzle, grid), ...breaches(puzzle, grid)];
}

/** Names the line of the rule that these groups or constraints come of, if it is inherited. */
function traced(
  problem: Problem,
  { inherited, position: { rules } }: Puzzle,
  causes: readonly (Pick<Group, 'cells' | 'extra'> & { readonly kind?: string })[],
): Problem {
  const declaration = inherited?.declarations.find(({ extra, region }) =>
    causes.some((cause) =>
      extra
        ? cause.extra && extraKey(cause.extra) === extraKey(extra)
        : cause.kind === 'region' && rules.regions?.[cause.cells[0]] === region,
    ),
  );
  if (!inherited || !declaration) return problem;
  return withOrigin(problem, inherited.sections, declaration.spans[0].line);
}

function duplicates(puzzle: Puzzle, grid: WrittenGrid): Problem[] {
  const { rules, symbols } = puzzle.position;
  const geometry = geometryOf(rules);
  return conflictsIn(geometry, grid.digits).flatMap(({ cell, digit, groups, partners }) => {
    const span = grid.spanOf(cell);
    const related = partners.flatMap((partner) => {
      const span = grid.spanOf(partner);
      const message = `${symbols[digit]} is also at ${geometry.cellName(partner)}.`;
      return span ? { span, message } : [];
    });
    const message = `${symbols[digit]} is repeated ${describePlaces(groups)}.`;
    const problem: Problem = {
      code: 'duplicate',
      message,
      span: span ?? grid.rows[0],
      cell,
      related,
    };
    return traced(problem, puzzle, groups);
  });
}

function breaches(puzzle: Puzzle, grid: WrittenGrid): Problem[] {
  const { position } = puzzle;
  return breachesIn(geometryOf(position.rules), grid.digits).flatMap((breach) => {
    const { constraint, cells } = breach;
    const code = constraint.sum === undefined ? 'broken-rule' : 'cage-sum';
    const message = describeBreach(breach, grid.digits, new Wording(position));
    // The slip may as well be in the clue as in the digits.
    const clue = spanOfClue(puzzle.rulesText, constraint.extra);
    const related = clue && [{ span: clue, message: 'The rule is stated here.' }];
    return cells.map((cell) =>
      traced({ code, message, span: grid.spanOf(cell) ?? grid.rows[0], cell, related }, puzzle, [
        constraint,
      ]),
    );
  });
}

function changedGivens(
  { rules, symbols }: Position,
  givens: WrittenGrid,
  state: WrittenGrid,
): Problem[] {
  return givens.digits.flatMap((given, cell): Problem[] => {
    const digit = state.digits[cell];
    if (given === 0 || digit === given) return [];
    const span = state.spanOf(cell);
    if (!span || state.problems.some((problem) => problem.cell === cell)) return [];
    const found = digit ? symbols[digit] : 'blank';
    const message = `${nameOfCell(rules.shape, cell)} is given as ${symbols[given]}, but is ${found} here.`;
    return [{ code: 'changed-given', message, span, cell }];
  });
}
