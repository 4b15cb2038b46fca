/** The words that a line of `[Rules]` can start with. */
import { KNOWN_RULES } from '../../model/rules';
import type { Rule } from '../../model/rules/rule';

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

export function ruleNamed(word: string): Rule | undefined {
  const wanted = plain(word);
  return KNOWN_RULES.find(({ name, aliases = [] }) =>
    [name, ...aliases].some((spelling) => plain(spelling) === wanted),
  );
}

/** The known word that this is probably a misspelling of. */
export function nearestWord(word: string): string | undefined {
  const typed = plain(word);
  let [nearest, least]: [string | undefined, number] = [undefined, Infinity];
  for (const spelling of ALL_SPELLINGS) {
    const allowed = Math.floor(spelling.length / LETTERS_PER_SLIP);
    if (typed.length > spelling.length + allowed) continue;
    const slips = editDistance(typed, plain(spelling));
    if (slips <= allowed && slips < least) [nearest, least] = [spelling, slips];
  }
  return nearest;
}

/** How many letters must be added, dropped, changed or swapped with their neighbour. */
function editDistance(a: string, b: string): number {
  const table = [Array.from({ length: b.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= a.length; i++) {
    const row = (table[i] = [i]);
    for (let j = 1; j <= b.length; j++) {
      const changed = table[i - 1][j - 1] + Number(a[i - 1] !== b[j - 1]);
      const isSwap = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      const swapped = isSwap ? table[i - 2][j - 2] + 1 : Infinity;
      row[j] = Math.min(changed, swapped, table[i - 1][j] + 1, row[j - 1] + 1);
    }
  }
  return table[a.length][b.length];
}
