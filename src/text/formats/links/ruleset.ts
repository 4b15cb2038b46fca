/** A link's `ruleset`: the rules in words, for the player. */
import { ruleOf, type Rules } from '../../../model/rules';
import { hasBoxes } from '../../../model/shape';

const USUAL_RULES = /^(?:normal|standard|classic|usual) (?:\S+ )?(?:sudoku )?rules(?: apply)?\W*$/i;

export function rulesetOf({ shape, regions, extras }: Rules): string[] {
  const houses = regions
    ? 'row, column and region'
    : hasBoxes(shape)
      ? 'row, column and box'
      : 'row and column';
  return [
    `Each ${houses} holds the digits 1 to ${shape.size} once.`,
    ...new Set(extras.map((extra) => ruleOf(extra).sentence)),
  ];
}

/** What the words say beyond the rules that were read. It may be a rule that no field holds. */
export function furtherWords(ruleset: string, rules: Rules): string {
  return rulesetOf(rules)
    .reduce((rest, sentence) => rest.replace(sentence, ''), ruleset)
    .split(/(?<=[.!])/)
    .filter((sentence) => !USUAL_RULES.test(sentence.trim()))
    .join('')
    .trim();
}
