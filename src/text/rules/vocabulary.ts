/** The words that a line of `[Rules]` can start with. */
import type { Rule } from '../../model/rule';
import { KNOWN_RULES } from '../../model/rules';

import { distance } from 'fastest-levenshtein';

export const SHAPE_WORDS = ['size', 'boxes'] as const;

export const RULE_WORDS: readonly string[] = [
  ...KNOWN_RULES.map(({ name }) => name),
  ...SHAPE_WORDS,
];

const ALL_SPELLINGS = [...RULE_WORDS, ...KNOWN_RULES.flatMap(({ aliases = [] }) => aliases)];

/** A slip changes at most one letter in three. Further off, it is another word. */
const LETTERS_PER_SLIP = 3;

/** `Anti Knight`, `anti-knight` and `antiknight` are one word. */
function plain(word: string): string {
  return word.toLowerCase().replace(/(?<=\p{L})[\s_\p{Pd}](?=\p{L})/gu, '');
}

const BY_SPELLING = new Map(
  KNOWN_RULES.flatMap((rule) =>
    [rule.name, ...(rule.aliases ?? [])].map((word) => [plain(word), rule]),
  ),
);

export function ruleNamed(word: string): Rule | undefined {
  return BY_SPELLING.get(plain(word));
}

/** The known word that this is probably a misspelling of. */
export function nearestWord(word: string): string | undefined {
  const typed = plain(word);
  let [nearest, least]: [string | undefined, number] = [undefined, Infinity];
  for (const spelling of ALL_SPELLINGS) {
    const allowed = Math.floor(spelling.length / LETTERS_PER_SLIP);
    if (typed.length > spelling.length + allowed) continue;
    const known = plain(spelling);
    // Two letters that have changed places are one slip.
    const slips = distance(typed, known) - Number(sorted(typed) === sorted(known));
    if (slips <= allowed && slips < least) [nearest, least] = [spelling, slips];
  }
  return nearest;
}

function sorted(word: string): string {
  return [...word].sort().join('');
}
