/** A link's `ruleset`: the rules in words, for the player. */
import { sentencesOf, type Rules } from '../../../model/rules';
import { hasBoxes } from '../../../model/shape';
import { itemsOf, textOf, type Json } from './json';

const USUAL_RULES =
  /^(?:normal|standard|classic|usual) (?:\d+x\d+ )?(?:sudoku )?rules(?: apply)?\W*$/i;

export function rulesetOf(rules: Rules): string[] {
  const { shape, regions } = rules;
  const houses = regions
    ? 'row, column and region'
    : hasBoxes(shape)
      ? 'row, column and box'
      : 'row and column';
  return [`Each ${houses} holds the digits 1 to ${shape.size} once.`, ...sentencesOf(rules)];
}

/** The author's own lines, unless they say nothing beyond the rules that were read. */
export function authorsWords(ruleset: Json, rules: Rules): string[] {
  const ours = rulesetOf(rules);
  const lines = itemsOf(ruleset)
    .flatMap((text) => (typeof text === 'string' ? text.split(/[\r\n]+/) : []))
    .map((line) => ours.reduce((rest, sentence) => rest.replace(sentence, ''), textOf(line)).trim())
    .filter((line) => line !== '');
  return lines.every(isUsualRules) ? [] : lines;
}

export function isUsualRules(line: string): boolean {
  return line
    .split(/(?<=[.!])/)
    .every((sentence) => sentence.trim() === '' || USUAL_RULES.test(sentence.trim()));
}
