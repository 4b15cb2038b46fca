/** The words that a line of `[Rules]` can start with. */
import { distance } from 'fastest-levenshtein';
import { remembered } from '../../model/memo';
import type { Place } from '../../model/places';
import type { Rule } from '../../model/rule';
import { KNOWN_RULES } from '../../model/rules';

export const SHAPE_WORDS = ['size', 'boxes'] as const;

/** A slip changes at most one letter in three. Further off, it is another word. */
const LETTERS_PER_SLIP = 3;

const SPELLINGS = [
  ...KNOWN_RULES.map(({ name }) => name),
  ...SHAPE_WORDS,
  ...KNOWN_RULES.flatMap(({ aliases = [] }) => aliases),
].map((spelling) => ({
  spelling,
  known: plain(spelling),
  letters: sorted(plain(spelling)),
  allowed: Math.floor(spelling.length / LETTERS_PER_SLIP),
}));

/** `Anti Knight`, `anti-knight` and `antiknight` are one word. */
function plain(word: string): string {
  return word.toLowerCase().replace(/(?<=\p{L})[\s_\p{Pd}](?=\p{L})/gu, '');
}

const BY_SPELLING = new Map<string, Rule[]>();
for (const rule of KNOWN_RULES) {
  for (const word of [rule.name, ...(rule.aliases ?? [])])
    remembered(BY_SPELLING, plain(word), (): Rule[] => []).push(rule);
}

/** One word can name two rules: `x` is `diagonal` alone, and a sum of 10 before two cells. */
export function ruleNamed(word: string, hasPlace: boolean = false): Rule | undefined {
  const rules = BY_SPELLING.get(plain(word));
  return rules?.find(({ place }) => Boolean(place) === hasPlace) ?? rules?.[0];
}

/** The known word that this is probably a misspelling of. */
export function nearestWord(word: string): string | undefined {
  const typed = plain(word);
  let typedLetters: string | undefined;
  let [nearest, least]: [string | undefined, number] = [undefined, Infinity];
  for (const { spelling, known, letters, allowed } of SPELLINGS) {
    if (Math.abs(typed.length - known.length) > allowed) continue;
    typedLetters ??= sorted(typed);
    // Two letters that have changed places are one slip.
    const slips = distance(typed, known) - Number(typedLetters === letters);
    if (slips <= allowed && slips < least) [nearest, least] = [spelling, slips];
  }
  return nearest;
}

function sorted(word: string): string {
  return [...word].sort().join('');
}

/** What a message calls the words after a rule's number. */
export function nounOfPlace({ example }: Place): string {
  return /r\dc\d$/.test(example) ? 'cells' : 'place';
}
