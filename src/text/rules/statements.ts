/** Cuts the lines of `[Rules]` into statements, before the size of the grid is known. */
import type { Rule } from '../../model/rules/rule';
import type { LineText, RuleSection } from './sections';
import { ruleNamed } from './vocabulary';
import { spanOver, wordsIn, type Word } from './words';

/** As in `cage 15 r1c1 r1c2`: a name, which can be several words, and what follows it. */
export interface Statement {
  readonly name: Word;
  readonly rule?: Rule;
  readonly values: readonly Word[];
  readonly text: string;
}

export const CELL = /^r(\d+)c(\d+)$/i;

/** A comma starts a new statement unless a number or a cell follows it. */
const STATEMENT = /(?:[^,]|,(?=\s*r?\d))+/gi;
const WORD = /[^\s,:=]+/g;
/** So that rules can be written as a list. */
const BULLET = /^[-*•]$/;

export function statementsIn(sections: readonly RuleSection[]): Statement[] {
  return sections
    .filter(({ name }) => name === 'rules')
    .flatMap(({ lines }) => lines.flatMap((line) => wordsIn(line, STATEMENT)))
    .flatMap(statementsOf);
}

function statementsOf(part: LineText): Statement[] {
  const words = wordsIn(part, WORD).filter(({ text }, at) => at > 0 || !BULLET.test(text));
  if (words.length === 0) return [];
  const joined = (some: readonly Word[]): Word => {
    const span = spanOver(some);
    return { ...span, text: part.text.slice(span.start - part.start, span.end - part.start) };
  };
  const statement = (name: Word, values: readonly Word[] = []): Statement => ({
    name,
    rule: ruleNamed(name.text),
    values,
    text: joined([name, ...values]).text,
  });
  // Plain rules whose commas were left out.
  if (words.every(({ text }) => ruleNamed(text))) return words.map((word) => statement(word));
  const length = nameLength(words);
  return [statement(joined(words.slice(0, length)), words.slice(length))];
}

/** The name runs to the first word with a digit, unless it is a word that values must follow. */
function nameLength(words: readonly Word[]): number {
  const [{ text: first }] = words;
  if (/^(?:size|boxes)$/i.test(first) || ruleNamed(first)?.takesCells) return 1;
  const firstValue = words.findIndex(({ text }, at) => at > 0 && /\d/.test(text));
  return firstValue < 0 ? words.length : firstValue;
}
