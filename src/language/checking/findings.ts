import { digitsIn, setOf } from '../../model/bits';
import { candidatesAt } from '../../model/candidates';
import { describeBrokenRules } from '../../model/conflict-words';
import type { Digits } from '../../model/digits';
import { ALL_DIGITS, cellName, CELLS, HOUSES, NINE } from '../../model/houses';
import { startOf } from '../../model/position';
import { capitalised } from '../../model/words';
import type { Mistakes } from '../../solver/blame';
import type { Problem } from '../../text/problem';
import { playedText, type Puzzle } from '../../text/puzzle';
import type { GivensAnalysis } from './analysis';

export const CUT_SHORT = 'The search was cut short, so the solution is not known.';

/** `no-solution` or `many-solutions`, for a puzzle that has no error. It accuses no digit. */
export function givensFindings(puzzle: Puzzle, { solutions, differs }: GivensAnalysis): Problem[] {
  const { givensText } = puzzle;
  const [firstRow] = givensText.rows;
  if (differs)
    return [{ code: 'many-solutions', message: describeAmbiguity(differs), span: firstRow }];
  if (solutions > 0) return [];
  const deadEnd = findDeadEnd(puzzle.position.givens);
  const span = (deadEnd && givensText.spanOf(deadEnd.cell)) ?? firstRow;
  return [
    { code: 'no-solution', message: deadEnd?.reason ?? 'This puzzle has no solution.', span },
  ];
}

export function mistakeFindings(puzzle: Puzzle, { cells, together }: Mistakes): Problem[] {
  return cells.flatMap((cell): Problem[] => {
    const span = playedText(puzzle).spanOf(cell);
    const digit = puzzle.position.grid[cell];
    const message = together
      ? `No solution has ${digit} here together with the other entries.`
      : `${digit} is wrong here.`;
    return span ? [{ code: 'mistake', message, span, cell }] : [];
  });
}

export function describeAmbiguity({
  cell,
  digits,
}: NonNullable<GivensAnalysis['differs']>): string {
  return `This puzzle has more than one solution: ${cellName(cell)} can be ${digits[0]} or ${digits[1]}.`;
}

export function describeNoSolution(givens: Digits): string {
  const reason = describeBrokenRules(startOf(givens)) || (findDeadEnd(givens)?.reason ?? '');
  return `This puzzle has no solution. ${reason}`.trim();
}

/** A reason for having no solution that a person can see at a glance, and an empty cell there. */
export function findDeadEnd(digits: Digits): { cell: number; reason: string } | undefined {
  const options = CELLS.map((cell) =>
    digits[cell] ? setOf(digits[cell]) : candidatesAt(NINE, digits, cell),
  );
  const dead = options.indexOf(0);
  if (dead >= 0) return { cell: dead, reason: `No digit fits ${cellName(dead)}.` };
  for (const house of HOUSES) {
    const digit = digitsIn(
      house.cells.reduce((missing, cell) => missing & ~options[cell], ALL_DIGITS),
    ).at(0);
    const cell = house.cells.find((cell) => digits[cell] === 0);
    if (digit && cell !== undefined)
      return { cell, reason: `${capitalised(house.name)} has no place for ${digit}.` };
  }
  return undefined;
}
