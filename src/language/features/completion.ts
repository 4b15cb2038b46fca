import { OUTSIDE_WORDS } from '../../model/outside-places';
import { isMisplaced } from '../../model/places';
import { bareExtra, CLASSIC, KNOWN_RULES } from '../../model/rules';
import { MAX_SIZE, MIN_SIZE, range, shapeOf } from '../../model/shape';
import type { Span } from '../../text/problem';
import { exampleOf } from '../../text/rules/extras';
import type { LineText } from '../../text/rules/sections';
import { isSupported } from '../../text/rules/shape';
import { statementsIn } from '../../text/rules/statements';
import type { Lines, Point } from '../../text/write/edits';

export interface Completion {
  readonly label: string;
  /** In the editor's syntax for snippets. */
  readonly snippet: string;
  readonly description: string;
  /** The other words by which it is found. */
  readonly aliases?: readonly string[];
}

export interface Completions {
  /** What has been typed so far. */
  readonly span: Span;
  readonly items: readonly Completion[];
}

const RULES: readonly Completion[] = [
  ...KNOWN_RULES.map((rule) => {
    const sentence = rule.sentence(bareExtra(rule), CLASSIC.shape);
    return {
      label: rule.name,
      aliases: rule.aliases,
      snippet: rule.place ? `${rule.name} $0` : rule.name,
      description: rule.place ? `${sentence} For example: ${exampleOf(rule)}` : sentence,
    };
  }),
  {
    label: 'size',
    snippet: 'size ${1:6}',
    description: `How many cells a row has, from ${MIN_SIZE} to ${MAX_SIZE}.`,
  },
  {
    label: 'classic',
    snippet: 'classic',
    description: 'No other rule is meant, whatever the title says.',
  },
  { label: 'boxes', snippet: 'boxes ${1:3}x${2:2}', description: 'The rows and columns of a box.' },
];

const SECTIONS: readonly Completion[] = Object.entries({
  Rules: 'Rules beyond rows, columns and boxes, one on each line.',
  Regions: 'A map with a letter for each jigsaw region.',
  Cages: 'A map with a letter for each cage, and then the sums, as in A=3 B=15.',
  Puzzle: 'The givens.',
  State: 'The givens and the entries.',
}).map(([name, description]) => ({ label: `[${name}]`, snippet: `[${name}]`, description }));

/** No section of rules is longer than one cage for each cell, with a comment for each. */
const MAX_SECTION_LINES = 2 * MAX_SIZE ** 2;
const HEADER = /^\s*\[\s*([a-z][\w -]*?)\s*\]/i;

/** In [Rules], the words that can start a rule or end its place. After a bracket, the sections. */
export function completionsAt(lines: Lines, { line, character }: Point): Completions | undefined {
  const before = lines.at(line).slice(0, character);
  const offer = (typed: string, items: readonly Completion[]): Completions | undefined =>
    items.length > 0
      ? { span: { line, start: character - typed.length, end: character }, items }
      : undefined;
  const [, header] = /^\s*(\[[a-z]*)$/i.exec(before) ?? [];
  if (header) {
    // Some editors close the bracket as it is typed, and the section brings its own.
    const end = lines.at(line)[character] === ']' ? character + 1 : character;
    return { span: { line, start: character - header.length, end }, items: SECTIONS };
  }
  const [, head = '', word] = /^([^#%;/]*[\s,])?((?:[a-z][a-z-]*)?)$/i.exec(before) ?? [];
  if (word === undefined || !isUnderRules(lines, line)) return undefined;
  const endings = endingsOf({ line, start: 0, text: head });
  return offer(word, endings.length === 0 && /(?:^|,)$/.test(head.trimEnd()) ? RULES : endings);
}

/** The sides or directions that would complete the last clue of a line, in a grid of some size. */
function endingsOf(text: LineText): Completion[] {
  const { rule, values = [] } = statementsIn([{ name: 'rules', lines: [text] }]).at(-1) ?? {};
  const place = rule?.place;
  const words = values.map((word) => word.text).filter((word) => !/^\d+$/.test(word));
  if (!place || words.length !== 1) return [];
  const shapes = range(MAX_SIZE + 1)
    .filter(isSupported)
    .map(shapeOf);
  const isWhole = (...more: string[]): boolean =>
    shapes.some((shape) => !isMisplaced(place.read([...words, ...more], shape)));
  const description = rule.sentence(bareExtra(rule), CLASSIC.shape);
  const fitting = isWhole() ? [] : OUTSIDE_WORDS.filter((word) => isWhole(word));
  return fitting.map((label) => ({ label, snippet: label, description }));
}

function isUnderRules(lines: Lines, line: number): boolean {
  for (let above = line - 1; above >= Math.max(0, line - MAX_SECTION_LINES); above--) {
    const name = HEADER.exec(lines.at(above))?.[1];
    if (name) return name.toLowerCase() === 'rules';
  }
  return false;
}
