import { type DigitSet, digitsIn, setOf } from '../../model/bits';
import { candidatesAt } from '../../model/candidates';
import { type Constraint, constraintsFrom, Narrower } from '../../model/constraint';
import type { Digits } from '../../model/digits';
import { geometryOf } from '../../model/geometry';
import type { Position } from '../../model/position';
import { fillingsOf, spellCombinations } from '../../model/primitives/fillings';
import { ruleOf } from '../../model/rules';
import { Wording } from '../../model/wording';
import { capitalised, listOf } from '../../model/words';
import type { Span } from '../../text/problem';
import type { Puzzle } from '../../text/puzzle';
import { declarationAt } from '../../text/rules/sections';
import type { Point } from '../../text/write/edits';
import { cellUnder } from '../document/cells';

export interface Hover {
  /** A paragraph to a line. It repeats nothing from the file but symbols and numbers. */
  readonly text: string;
  readonly span: Span;
}

/** No cage of a 9x9 has more combinations. */
const MOST_LISTED = 12;

/** What is still possible for the cell or the rule at a point. */
export function hoverAt(puzzle: Puzzle, point: Point): Hover | undefined {
  return overCell(puzzle, point) ?? overRule(puzzle, point);
}

function overCell(puzzle: Puzzle, point: Point): Hover | undefined {
  const found = cellUnder(puzzle, point);
  if (!found) return undefined;
  const { grid, cell, span } = found;
  const { position } = puzzle;
  const constraints = geometryOf(position.rules).constraintsOf[cell];
  // A rule of the whole grid has a constraint for each neighbour, and one sentence says them all.
  const clues = constraints.map((one) =>
    one.extra.cells.length > 0
      ? describeConstraint(position, grid.digits, one)
      : ruleOf(one.extra).sentence(one.extra, position.rules.shape),
  );
  return { text: [describeCell(position, grid.digits, cell), ...new Set(clues)].join('\n'), span };
}

function overRule({ position, rulesText }: Puzzle, { line, character }: Point): Hover | undefined {
  const { extra, spans = [] } = (rulesText && declarationAt(rulesText, line, character)) ?? {};
  const span = spans.find((at) => at.line === line && at.start <= character && character < at.end);
  if (!extra || !span) return undefined;
  const { rules, grid } = position;
  const constraints = extra.cells.length > 0 ? constraintsFrom(extra, rules) : [];
  const lines = constraints.map((one) => describeConstraint(position, grid, one));
  const isListed = lines.length > 0 && lines.length <= MOST_LISTED;
  return { text: isListed ? lines.join('\n') : ruleOf(extra).sentence(extra, rules.shape), span };
}

function describeCell({ rules, symbols }: Position, digits: Digits, cell: number): string {
  const geometry = geometryOf(rules);
  const name = geometry.cellName(cell);
  if (digits[cell]) return name;
  const options = digitsIn(candidatesAt(geometry, digits, cell)).map((digit) => symbols[digit]);
  return `${name} ${options.length > 0 ? `can be ${listOf(options, 'or')}` : 'has no digit that fits'}`;
}

/** What a clue asks, and what it still allows. */
function describeConstraint(position: Position, digits: Digits, constraint: Constraint): string {
  const { name, demand, cells, sum } = constraint;
  const [geometry, words] = [geometryOf(position.rules), new Wording(position)];
  const candidatesOf = (cell: number): DigitSet =>
    digits[cell] ? setOf(digits[cell]) : candidatesAt(geometry, digits, cell);
  if (sum !== undefined) {
    const combinations = fillingsOf({ cells, total: sum }, candidatesOf, geometry)?.combinations;
    return `${capitalised(name)} ${describeSums(combinations && spellCombinations(combinations, words))}.`;
  }
  const narrower = new Narrower(constraint, geometry.size, (a, b) => geometry.sees(a, b));
  const left = narrower.narrow(cells.map(candidatesOf));
  const open = cells.flatMap((cell, at) =>
    digits[cell] || !left || left[at] === geometry.allDigits
      ? []
      : `${words.cell(cell)} can be ${words.digits(left[at], 'or')}`,
  );
  const allowed = open.length > 0 && open.length <= MOST_LISTED ? ` Now ${open.join('; ')}.` : '';
  return `${capitalised(name)} ${demand}.${left ? allowed : ' That is no longer possible.'}`;
}

function describeSums(sums: readonly string[] | undefined): string {
  if (!sums || sums.length > MOST_LISTED) return 'has too many combinations to list';
  if (sums.length === 0) return 'has no combination left';
  return `${sums.length === 1 ? 'must' : 'can'} be ${listOf(sums, 'or')}`;
}
