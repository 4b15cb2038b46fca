/** What a search found, in words. None of them accuses a digit. */
import { digitsIn, setOf } from '../../model/bits';
import { candidatesAt } from '../../model/candidates';
import { describeBrokenRules } from '../../model/conflict-words';
import { geometryOf } from '../../model/geometry';
import type { Position } from '../../model/position';
import { nameOfCell } from '../../model/shape';
import { capitalised, countOf } from '../../model/words';
import type { Solutions } from '../../solver/solve';
import { INTERRUPTIONS, type Analysis, type Interruption } from './analysis';

export const CUT_SHORT = 'The search was cut short, so the solution is not known.';

/** What the givens have: one solution, none or several, or why that is not known. */
export function describeSolutions(position: Position, found: Solutions): string {
  if (found.count === null) return describeUnknownRules(position) ?? describeUndecided('time');
  if (found.count === 0) return describeNoSolution(position);
  if (found.count === 2) return describeAmbiguity(position, found.differs);
  return 'This puzzle has exactly one solution.';
}

export function describeAmbiguity(
  { rules, symbols }: Position,
  { cell, digits: [a, b] }: NonNullable<Analysis['differs']>,
): string {
  return `This puzzle has more than one solution: ${nameOfCell(rules.shape, cell)} can be ${symbols[a]} or ${symbols[b]}.`;
}

export function describeNoSolution(position: Position): string {
  const reason = describeBrokenRules(position, position.givens) || findDeadEnd(position)?.reason;
  return `This puzzle has no solution. ${reason ?? ''}`.trim();
}

export function describeUndecided(interruption: Interruption): string {
  return `${INTERRUPTIONS[interruption]}, so the number of solutions is not known.`;
}

/** The rules go unnamed, as a notification would make a link of a name that looks like one. */
export function describeUnknownRules({ rules }: Position): string | undefined {
  if (!rules.unknown?.length)
    return rules.words && 'Its rules in words cannot be checked, so the solutions are not known.';
  const count = countOf(rules.unknown.length, 'rule is', 'rules are');
  return `${count} unknown and could not be checked, so the solutions are not known.`;
}

/** A reason why the givens have no solution that a person can see at a glance, and a cell there. */
export function findDeadEnd({
  rules,
  symbols,
  givens,
}: Position): { cell: number; reason: string } | undefined {
  const geometry = geometryOf(rules);
  const options = givens.map((given, cell) =>
    given ? setOf(given) : candidatesAt(geometry, givens, cell),
  );
  const dead = options.indexOf(0);
  if (dead >= 0) return { cell: dead, reason: `No digit fits ${geometry.cellName(dead)}.` };
  for (const { name, cells } of geometry.houses) {
    const homeless = cells.reduce((missing, cell) => missing & ~options[cell], geometry.allDigits);
    const digit = digitsIn(homeless).at(0);
    const cell = cells.find((cell) => givens[cell] === 0);
    if (digit && cell !== undefined)
      return { cell, reason: `${capitalised(name)} has no place for ${symbols[digit]}.` };
  }
  return undefined;
}
