/** A statement of a known rule as data, or the first thing that is wrong with it. */
import { faultOf } from '../../model/clues';
import { isMisplaced } from '../../model/places';
import type { Extra, Rule } from '../../model/rule';
import { bareExtra, type Rules } from '../../model/rules';
import { quoted, shortened } from '../../model/words';
import type { Problem } from '../problem';
import type { Statement } from './statements';
import { nounOfPlace } from './vocabulary';
import { badRule, type Word } from './words';

/** @param grid The puzzle's shape and regions. */
export function readExtra(rule: Rule, { name, values }: Statement, grid: Rules): Extra | Problem {
  const { place, value } = rule;
  if (!place) {
    if (values.length > 0) return badRule(`Nothing can follow ${quoted(name.text)}.`, values[0]);
    return checked(bareExtra(rule), grid, name);
  }
  const firstOther = values.findIndex(({ text }) => !/^\d+$/.test(text));
  const most = value === 'digits' ? Infinity : value ? 1 : 0;
  const numbers = values.slice(0, Math.min(most, firstOther < 0 ? Infinity : firstOther));
  const words = values.slice(numbers.length);
  const needs = (what: string): Problem =>
    badRule(`${quoted(name.text)} needs ${what}, as in "${exampleOf(rule)}".`, name);
  if (words.length === 0) return needs(`its ${nounOfPlace(place)}`);
  const placed = place.read(
    words.map(({ text }) => text),
    grid.shape,
  );
  if (isMisplaced(placed))
    return badRule(placed.message, placed.word === undefined ? name : words[placed.word]);
  const extra = { kind: rule.name, ...placed };
  if (numbers.length === 0)
    return value && value !== 'optional number'
      ? needs(`its ${value}`)
      : checked(extra, grid, name);
  const whateverTheNumber = value === 'optional number' && rule.fault?.(extra, grid.shape);
  if (whateverTheNumber) return badRule(whateverTheNumber, name);
  if (value !== 'digits')
    return checked({ ...extra, number: Number(numbers[0].text) }, grid, ...numbers);
  const { size } = grid.shape;
  const stray = numbers.find(({ text }) => Number(text) < 1 || Number(text) > size);
  if (stray)
    return badRule(`The digits are 1 to ${size}, so there is no ${shortened(stray.text)}.`, stray);
  const digits = numbers.map(({ text }) => Number(text)).sort((a, b) => a - b);
  return checked({ ...extra, digits }, grid, ...numbers);
}

/** A line of the rule, to show how it is written. */
export function exampleOf({ name, value, place }: Rule): string {
  const values = { number: '9', digits: '1 2', 'optional number': '' };
  return [name, value && values[value], place?.example].filter(Boolean).join(' ');
}

export function checked(extra: Extra, grid: Rules, ...blamed: Word[]): Extra | Problem {
  const fault = faultOf(extra, grid);
  return fault ? badRule(fault, ...blamed) : extra;
}
