import { breachesIn, describeBreach } from './breaches';
import { brokenGroups, conflictsIn } from './conflicts';
import type { Digits, Symbols } from './digits';
import { geometryOf, type Geometry } from './geometry';
import type { Position } from './position';
import type { Group } from './rule';
import { isClassic } from './rules';
import { Wording } from './wording';
import { capitalised, countOf, listOf } from './words';

const NUMBER_WORDS = ['two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];
const MOST_FAULTS_SPELLED_OUT = 3;

/** What follows "is repeated": `in row 3 and box 2`, or `a knight's move away`. */
export function describePlaces(groups: readonly Group[]): string {
  const names = (isDistance: boolean): string[] => [
    ...new Set(groups.filter((group) => !!group.isDistance === isDistance).map(({ name }) => name)),
  ];
  const [places, distances] = [names(false), names(true)];
  const within = places.length > 0 ? [`in ${listOf(places)}`] : [];
  return [...within, ...distances.map((name) => `${name} away`)].join(', and ');
}

/** As in "Row 3 holds two 1s and no 9, and so does box 2." Empty if no rule is broken. */
export function describeBrokenRules(position: Position, digits: Digits = position.grid): string {
  const geometry = geometryOf(position.rules);
  const faults = [
    ...describeRepeats(geometry, position.symbols, digits),
    ...breachesIn(geometry, digits).map((breach) => ({
      sentence: describeBreach(breach, digits, new Wording(position)),
      places: 1,
    })),
  ];
  const sentences = faults.slice(0, MOST_FAULTS_SPELLED_OUT).map(({ sentence }) => sentence);
  const rest = faults.slice(MOST_FAULTS_SPELLED_OUT).reduce((sum, { places }) => sum + places, 0);
  if (rest > 0) sentences.push(describeRest(geometry, rest));
  return sentences.join(' ');
}

function describeRest({ rules }: Geometry, count: number): string {
  if (!isClassic(rules)) return `A rule is broken in ${countOf(count, 'more place')}.`;
  return `${countOf(count, 'more row, column or box repeats', 'more rows, columns or boxes repeat')} a digit.`;
}

/** Groups with the same fault share a sentence. */
function describeRepeats(
  geometry: Geometry,
  symbols: Symbols,
  digits: Digits,
): { sentence: string; places: number }[] {
  const namesByFault = new Map<string, string[]>();
  const pairs: string[] = [];
  for (const group of brokenGroups(geometry, conflictsIn(geometry, digits))) {
    const fault = describeFault(
      geometry,
      symbols,
      group.cells.map((cell) => digits[cell]),
    );
    if (group.isDistance) pairs.push(describePair(geometry, group, fault));
    else namesByFault.set(fault, [...(namesByFault.get(fault) ?? []), group.name]);
  }
  const shared = [...namesByFault].map(([fault, names]) => ({
    sentence: `${capitalised(names[0])} holds ${fault}${andSo(names.slice(1))}.`,
    places: names.length,
  }));
  return [...shared, ...pairs.map((sentence) => ({ sentence, places: 1 }))];
}

/** "Row 1, column 3 and box 1" would read like the name of a cell. */
function andSo(others: readonly string[]): string {
  return others.length > 0 ? `, and so ${others.length > 1 ? 'do' : 'does'} ${listOf(others)}` : '';
}

function describePair(geometry: Geometry, { name, cells }: Group, fault: string): string {
  const names = listOf(cells.map((cell) => geometry.cellName(cell)));
  return `${capitalised(fault)} are ${name} apart, in ${names}.`;
}

/** Missing digits are named only for a full house, where they are the other half of the fault. */
function describeFault(
  { digits, size }: Geometry,
  symbols: Symbols,
  values: readonly number[],
): string {
  const timesOf = (digit: number): number => values.filter((value) => value === digit).length;
  const parts = digits
    .filter((digit) => timesOf(digit) > 1)
    .map(
      (digit) =>
        `${NUMBER_WORDS[timesOf(digit) - 2] ?? `${timesOf(digit)} of the`} ${symbols[digit]}s`,
    );
  const missing = digits.filter((digit) => timesOf(digit) === 0).map((digit) => symbols[digit]);
  if (values.length === size && !values.includes(0)) parts.push(`no ${listOf(missing, 'or')}`);
  return listOf(parts);
}
