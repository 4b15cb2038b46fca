/** Cuts the lines of `[Rules]` into statements, before the size of the grid is known. */
import { LRUCache } from 'lru-cache';
import { remembered } from '../../model/memo';
import { LINE_NAME, OUTSIDE_WORDS } from '../../model/outside-places';
import { CELL_NAME } from '../../model/places';
import type { Rule } from '../../model/rule';
import { IN_WORDS } from '../lines/comments';
import type { LineText, RuleSection } from './sections';
import { variantNamed } from './undeclared';
import { nearestWord, ruleNamed } from './vocabulary';
import { spanOver, type Word, wordsIn } from './words';

/** As in `cage 15 r1c1 r1c2`: a name, which can be several words, and what follows it. */
export interface Statement {
  readonly name: Word;
  readonly rule?: Rule;
  readonly values: readonly Word[];
  readonly text: string;
}

/** A comma starts a new statement unless a number or a part of a place follows it. */
const STATEMENT = /(?:[^,]|,(?=\s*(?:[rc]?\d|left|right|top|bottom|up|down)))+/gi;
/** An `=` is a word only between two cells. Elsewhere it separates, as in `size=6`. */
const WORD = /[^\s,:=~]+|~|=(?<=c\d{1,2}\s{0,9}=)(?=[\s~]{0,9}r\d)/gi;
/** No rule's name has more words. */
const LONGEST_NAME = 4;
/** So that rules can be written as a list. */
const BULLET = /^[-*•]$/;

export function statementsIn(sections: readonly RuleSection[]): Statement[] {
  return sections
    .filter(({ name }) => name === 'rules')
    .flatMap(({ lines }) => lines.filter(({ text }) => !IN_WORDS.test(text)))
    .flatMap((line) =>
      remembered(byLine, `${line.line} ${line.start} ${line.text}`, () => statementsOn(line)),
    );
}

/** A puzzle's lines are read for its size and then for its rules, and again after each edit. */
const byLine = new LRUCache<string, Statement[]>({
  maxSize: 100_000,
  sizeCalculation: (_, key) => key.length,
});

function statementsOn(line: LineText): Statement[] {
  const statements = wordsIn(line, STATEMENT).flatMap(statementsOf);
  // Punctuation alone may be what a typo has left of a rule.
  const rest = statements.length > 0 ? [] : wordsIn(line, /\S+/g);
  return [...statements, ...rest.map((name) => ({ name, values: [], text: name.text }))];
}

/**
 * Whether text outside [Rules] is rules: a rule's word or one near it, alone or with its cells.
 * @param beside A line of rules that it may only be explaining, as in `x # diagonal`.
 */
export function looksLikeRules(line: LineText, beside?: LineText): boolean {
  const read = (one: LineText): Statement[] => statementsIn([{ name: 'rules', lines: [one] }]);
  const explained = beside ? read(beside).map(({ rule }) => rule) : [];
  const statements = read(line);
  const isRule = ({ name, values, rule }: Statement): boolean => {
    if (values.length === 0) {
      const near = rule ?? ruleNamed(nearestWord(name.text) ?? '');
      return near !== undefined && !near.place && !explained.includes(near);
    }
    const isInGrid = ({ text }: Word): boolean => CELL_NAME.test(text) || LINE_NAME.test(text);
    const isPlace = (word: Word): boolean =>
      isInGrid(word) ||
      /^(?:\d+|[=~])$/.test(word.text) ||
      OUTSIDE_WORDS.includes(word.text.toLowerCase());
    // After a rule's own word, one typo among its cells does not make it prose.
    const strays = values.filter((word) => !isPlace(word)).length;
    if (!values.some(isInGrid) || strays > Number(!!rule?.place && values.length > 2)) return false;
    return Boolean(rule ?? nearestWord(name.text) ?? variantNamed(`${name.text} sudoku`));
  };
  const hasClue = statements.some((one) => one.rule && one.values.length > 0 && isRule(one));
  return hasClue || (statements.length > 0 && statements.every(isRule));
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
    rule: ruleNamed(name.text, values.length > 0),
    values,
    text: joined([name, ...values]).text,
  });
  // Plain rules whose commas were left out.
  if (words.every(({ text }) => ruleNamed(text))) return words.map((word) => statement(word));
  const length = nameLength(words);
  return [statement(joined(words.slice(0, length)), words.slice(length))];
}

/** The name runs to the first word with a digit, unless it is one that values must follow. */
function nameLength(words: readonly Word[]): number {
  if (/^(?:size|boxes)$/i.test(words[0].text)) return 1;
  const firstValue = words.findIndex(({ text }, at) => at > 0 && /\d/.test(text));
  for (let length = Math.min(LONGEST_NAME, words.length); length > 0; length--) {
    const name = words.slice(0, length).map(({ text }) => text);
    if (ruleNamed(name.join(' '), firstValue > 0)?.place) return length;
  }
  return firstValue < 0 ? words.length : firstValue;
}
