import { besideSudoku } from '../../model/rule';
import { KNOWN_RULES, ruleOf, type Rules } from '../../model/rules';
import { quoted } from '../../model/words';
import type { Doubt, Span } from '../problem';
import type { LineText } from './sections';
import { nounOfPlace } from './vocabulary';

/** A kind of Sudoku that a title can name. */
export interface Variant {
  readonly inTitle: RegExp;
  /** Its line of `[Rules]`, if one word is enough. */
  readonly word?: string;
  readonly advice: string;
  isDeclared(rules: Rules): boolean;
}

const VARIANTS: readonly Variant[] = [
  ...KNOWN_RULES.flatMap(({ name, inTitle, place }): Variant[] => {
    if (!inTitle) return [];
    const advice = place
      ? `List each ${name} and its ${nounOfPlace(place)} under [Rules].`
      : `Write "${name}" under [Rules].`;
    // Rules that share a pattern, such as the two kinds of dot, stand for each other.
    const isDeclared = ({ extras }: Rules): boolean =>
      extras.some((extra) => ruleOf(extra).inTitle === inTitle);
    return [{ inTitle, word: place ? undefined : name, advice, isDeclared }];
  }),
  {
    inTitle: /\b(?:jigsaw|nonomino|(?:irregular|squiggly)[- ]sudoku)\b/i,
    advice: 'Draw its regions under [Regions].',
    isDeclared: ({ regions }) => regions !== undefined,
  },
];

/** Well-known variants that no rule of ours covers. */
const OTHER: Variant = {
  inTitle: besideSudoku('colou?r|samurai|asterisk|argyle|girandola'),
  advice: 'That variant cannot be checked.',
  isDeclared: ({ unknown = [] }) => unknown.length > 0,
};

export function variantNamed(text: string): Variant | undefined {
  return [...VARIANTS, OTHER].find(({ inTitle }) => inTitle.test(text));
}

/** The first variant that a puzzle's title or comments name and that its rules lack. */
export function undeclaredRule(comments: readonly LineText[], rules: Rules): Doubt[] {
  for (const { line, start, text } of rules.isComplete ? [] : comments) {
    const words = withoutAddresses(text);
    for (const variant of [...VARIANTS, OTHER]) {
      const match = variant.inTitle.exec(words);
      if (!match || variant.isDeclared(rules)) continue;
      const { 0: name, index } = match;
      const checked = rules.regions || rules.extras.length > 0 ? 'declared' : 'classic';
      const doubt: Doubt = {
        code: 'undeclared-rule',
        message: `No section declares ${quoted(name)}, so only the ${checked} rules were checked. ${variant.advice} If no such rule is meant, write "classic" there.`,
        span: {
          line,
          start: start + index,
          end: start + Math.min(text.length, index + name.length),
        },
        text: name,
        missingRule: variant.word,
        settledBy: 'unique-so-far',
      };
      return [doubt];
    }
  }
  return [];
}

/**
 * An address names a page, which may be about many kinds of puzzle. But SudokuWiki has a solver for
 * each variant, and its page's name is all that says which rules the puzzle in the address has.
 */
function withoutAddresses(text: string): string {
  return text.replace(/:\/\/\S+/g, (address) => {
    const solver = /^(\S*sudokuwiki\.org\/)(\w+)\S*bd=/i.exec(address);
    const name = solver?.[2].replace(/sudoku|solver/gi, '') ?? '';
    return (name && `${' '.repeat(solver?.[1].length ?? 0)}${name} sudoku`).padEnd(address.length);
  });
}

/** The doubt that rules in words leave, as we cannot read them. */
export function doubtAboutWords(rules: Rules, span: Span): Doubt[] {
  const { words } = rules;
  if (!words) return [];
  const [named] = undeclaredRule([{ ...span, text: words.join(' ') }], rules) as (
    Doubt | undefined
  )[];
  if (named) return [{ ...named, span, text: undefined }];
  const message = `Rules in words cannot be checked: ${quoted(words.join(' '))}.`;
  return [{ code: 'undeclared-rule', message, span, settledBy: 'unique' }];
}
