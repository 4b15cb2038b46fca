/** What a search found, in words. None of them accuses a digit. */
import type { Blame } from '../../logic/slips/blame';
import { type DigitSet, digitsIn, setOf } from '../../model/bits';
import { candidatesAt, leftByConstraint } from '../../model/candidates';
import { describeBrokenRules } from '../../model/conflict-words';
import { geometryOf } from '../../model/geometry';
import type { Position } from '../../model/position';
import { nameOfCell } from '../../model/shape';
import { Wording } from '../../model/wording';
import { capitalised, countOf } from '../../model/words';
import type { Solutions } from '../../solver/solve';
import { type Analysis, type Interruption, INTERRUPTIONS } from './analysis';
import { describeBlame } from './blame-words';
import { cageSigns } from './cage-signs';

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

export const NO_SOLUTION = 'This puzzle has no solution.';

export function describeNoSolution(position: Position, blame?: Blame): string {
  const broken = describeBrokenRules(position, position.givens);
  const lead = blame ? [NO_SOLUTION, describeBlame(position, blame)] : [NO_SOLUTION];
  return [...lead, ...(broken ? [broken] : evidence(position))].join(' ');
}

/** What shows without a search that the givens have no solution, or why they may have none. */
export function evidence(position: Position): string[] {
  const signs = cageSigns(position).map(({ message }) => message);
  const reason = signs.length === 0 && findDeadEnd(position)?.reason;
  return reason ? [reason] : signs;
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
export function findDeadEnd(position: Position): { cell: number; reason: string } | undefined {
  const { rules, symbols, givens } = position;
  const geometry = geometryOf(rules);
  const options = givens.map((given, cell) =>
    given ? setOf(given) : candidatesAt(geometry, givens, cell),
  );
  const dead = options.indexOf(0);
  if (dead >= 0) return { cell: dead, reason: describeDeadCell(position, dead) };
  for (const { name, cells } of geometry.houses) {
    const homeless = cells.reduce((missing, cell) => missing & ~options[cell], geometry.allDigits);
    const digit = digitsIn(homeless).at(0);
    const cell = cells.find((cell) => givens[cell] === 0);
    if (digit && cell !== undefined)
      return { cell, reason: `${capitalised(name)} has no place for ${symbols[digit]}.` };
  }
  return undefined;
}

/** As in "No digit fits r1c1. Row 1 has 1 and 2; the cage of 4 at r1c1 rules out 3 and 4." */
function describeDeadCell(position: Position, cell: number): string {
  const { rules, givens } = position;
  const geometry = geometryOf(rules);
  const words = new Wording(position);
  const causes = new Map<string, DigitSet>();
  let left = geometry.allDigits;
  const blame = (cause: string, digits: DigitSet): void => {
    if (left & digits) causes.set(cause, (causes.get(cause) ?? 0) | (left & digits));
    left &= ~digits;
  };
  for (const { name, cells, isDistance } of geometry.groupsOf[cell])
    for (const other of cells.filter((one) => givens[one] > 0))
      blame(`${isDistance ? `a cell ${name} away` : name} has`, setOf(givens[other]));
  for (const constraint of geometry.constraintsOf[cell])
    blame(`${constraint.name} rules out`, ~leftByConstraint(geometry, givens, cell, constraint));
  const clauses = [...causes].map(([cause, digits]) => `${cause} ${words.digits(digits)}`);
  return `No digit fits ${words.cell(cell)}. ${capitalised(clauses.join('; '))}.`;
}
