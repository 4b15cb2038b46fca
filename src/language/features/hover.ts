import { digitsIn, setOf } from '../../model/bits';
import { candidatesAt } from '../../model/candidates';
import type { Digits } from '../../model/digits';
import { geometryOf } from '../../model/geometry';
import type { Position } from '../../model/position';
import { ruleOf } from '../../model/rules';
import type { Constraint } from '../../model/rules/rule';
import { listOf } from '../../model/words';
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
  const lines = [
    describeCell(position, grid.digits, cell),
    ...constraints.map((one) => describeConstraint(position, grid.digits, one)),
  ];
  return { text: lines.join('\n'), span };
}

function overRule({ position, rulesText }: Puzzle, { line, character }: Point): Hover | undefined {
  const { extra, spans = [] } = (rulesText && declarationAt(rulesText, line, character)) ?? {};
  const span = spans.find((at) => at.line === line && at.start <= character && character < at.end);
  if (!extra || !span) return undefined;
  const rule = ruleOf(extra);
  const constraints = rule.constraints?.(extra, position.rules.shape) ?? [];
  const lines = constraints.map((one) => describeConstraint(position, position.grid, one));
  return { text: lines.length > 0 ? lines.join('\n') : rule.sentence, span };
}

function describeCell({ rules, symbols }: Position, digits: Digits, cell: number): string {
  const geometry = geometryOf(rules);
  const name = geometry.cellName(cell);
  if (digits[cell]) return name;
  const options = digitsIn(candidatesAt(geometry, digits, cell)).map((digit) => symbols[digit]);
  return `${name} ${options.length > 0 ? `can be ${listOf(options, 'or')}` : 'has no digit that fits'}`;
}

function describeConstraint({ rules, symbols }: Position, digits: Digits, one: Constraint): string {
  const geometry = geometryOf(rules);
  const candidates = one.cells.map((cell) =>
    digits[cell] ? setOf(digits[cell]) : candidatesAt(geometry, digits, cell),
  );
  return one.describe(candidates, symbols);
}
