/** Finds the rules in a record's fields. */
import { isUsualRules } from '../formats/links/ruleset';
import { isRegionMap } from '../rules/regions';
import type { LineText, RuleSection, SectionName } from '../rules/sections';
import { looksLikeRules } from '../rules/statements';
import { ruleNamed } from '../rules/vocabulary';
import type { Word } from '../rules/words';
import { kindOfField } from './names';
import { type DataField, NOTHING, textOfField } from './record';

/** The sections that a record's fields make, and the names of those that we cannot read. */
export function rulesInFields(fields: readonly DataField[]): {
  sections: RuleSection[];
  unknown: Word[];
} {
  const [sections, unknown]: [RuleSection[], Word[]] = [[], []];
  for (const field of fields) {
    const { name, span } = field;
    const value = kindOfField(name) === 'rules' ? textOfField(field) : '';
    if (NOTHING.test(value) || isStatistic(name, value)) continue;
    const lines = field.lines
      .map(({ line, start, text }) => ({ line, start, text }))
      .filter(({ text }) => text.trim() !== '');
    const add = (section: SectionName, own: readonly LineText[]): void =>
      void sections.push({ name: section, lines: own, isUnder: true });
    const isText = /^\p{L}/u.test(value);
    const word = name.replace(/^(?:is|has)_?/i, '');
    // `thermo: true` does not say where the clues are.
    if (/^true$/i.test(value) && ruleNamed(word)?.place) unknown.push({ ...span, text: name });
    else if (/^true$/i.test(value)) add('rules', [{ ...lines[0], text: word }]);
    else if (/^regions$/i.test(name) && isRegionMap(lines)) add('regions', lines);
    else if (/^rule/i.test(name) && isText)
      add('rules', lines.filter(({ text }) => !isUsualRules(text)).map(asRuleLine));
    else if (isText && lines.every((line) => looksLikeRules(line))) add('rules', lines);
    else unknown.push({ ...span, text: name });
  }
  return { sections: sections.filter(({ lines }) => lines.length > 0), unknown };
}

/** As in `minimum: 17`. A count of clues, as in `arrows: 5`, does say that there is such a rule. */
function isStatistic(name: string, value: string): boolean {
  return (
    /^(?:m(?:in|ax)imum|difference|ratio|entropy|greater|between|modular)$/i.test(name) &&
    /^-?[\d.]+$/.test(value)
  );
}

/** Marks a sentence with `in-words:`, so that it is kept as the author's words and not parsed. */
function asRuleLine(line: LineText): LineText {
  return /(?:\p{L}+,? ){3}\p{L}/u.test(line.text) && !looksLikeRules(line)
    ? { ...line, text: `in-words: ${line.text}` }
    : line;
}
