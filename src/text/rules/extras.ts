import type { Extra, Rule } from '../../model/rules/rule';
import type { Shape } from '../../model/shape';
import type { Problem } from '../problem';
import { square } from './shape';
import { CELL, type Statement } from './statements';
import { badRule, isProblem, quoted, shortened, type Word } from './words';

/** A statement of a known rule as data, or the first thing that is wrong with it. */
export function readExtra(rule: Rule, { name, values }: Statement, shape: Shape): Extra | Problem {
  const kind = rule.name;
  if (!rule.takesCells) {
    if (values.length > 0) return badRule(`Nothing can follow ${quoted(name.text)}.`, values[0]);
    return checked(rule, { kind }, shape, name);
  }
  const number = /^\d+$/.test(values.at(0)?.text ?? '') ? values[0] : undefined;
  const cells = readCells(values.slice(number ? 1 : 0), shape);
  if (isProblem(cells)) return cells;
  if (cells.length === 0)
    return badRule(`${quoted(name.text)} needs its cells, such as r1c1 r1c2.`, name);
  const withoutNumber = checked(rule, { kind, cells }, shape, name);
  if (!number || isProblem(withoutNumber)) return withoutNumber;
  return checked(rule, { kind, number: Number(number.text), cells }, shape, number);
}

export function checked(rule: Rule, extra: Extra, shape: Shape, blamed: Word): Extra | Problem {
  const fault = rule.fault?.(extra, shape);
  return fault === undefined ? extra : badRule(fault, blamed);
}

function readCells(words: readonly Word[], { size }: Shape): number[] | Problem {
  const cells = new Set<number>();
  for (const word of words) {
    const match = CELL.exec(word.text);
    if (!match)
      return badRule(`${quoted(word.text)} is not a cell. Row 1, column 2 is written r1c2.`, word);
    const [row, column] = [Number(match[1]) - 1, Number(match[2]) - 1];
    if (Math.min(row, column) < 0 || Math.max(row, column) >= size)
      return badRule(`${shortened(word.text)} is outside the ${square(size)} grid.`, word);
    if (cells.has(row * size + column))
      return badRule(`${shortened(word.text)} is in this rule twice.`, word);
    cells.add(row * size + column);
  }
  return [...cells];
}
