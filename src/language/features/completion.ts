import { bareExtra, CLASSIC, KNOWN_RULES } from '../../model/rules';
import { MAX_SIZE, MIN_SIZE } from '../../model/shape';
import type { Span } from '../../text/problem';
import { exampleOf } from '../../text/rules/extras';
import type { Lines, Point } from '../../text/write/edits';

export interface Completion {
  readonly label: string;
  /** In the editor's syntax for snippets. */
  readonly snippet: string;
  readonly description: string;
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

/** The rules where one can start in [Rules], and the sections after a bracket. */
export function completionsAt(lines: Lines, { line, character }: Point): Completions | undefined {
  const before = lines.at(line).slice(0, character);
  const [, header] = /^\s*(\[[a-z]*)$/i.exec(before) ?? [];
  const [, word] = /^(?:[^#%;/]*,)?\s*((?:[a-z][a-z-]*)?)$/i.exec(before) ?? [];
  const typed = header ?? word;
  if (typed === undefined || (!header && !isUnderRules(lines, line))) return undefined;
  return {
    span: { line, start: character - typed.length, end: character },
    items: header ? SECTIONS : RULES,
  };
}

function isUnderRules(lines: Lines, line: number): boolean {
  for (let above = line - 1; above >= Math.max(0, line - MAX_SECTION_LINES); above--) {
    const name = HEADER.exec(lines.at(above))?.[1];
    if (name) return name.toLowerCase() === 'rules';
  }
  return false;
}
