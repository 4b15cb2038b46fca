import { KNOWN_RULES, type Rules } from '../../model/rules';
import type { Problem } from '../problem';
import type { LineText } from './sections';
import { quoted } from './words';

/** A kind of Sudoku that a title can name. */
export interface Variant {
  readonly inTitle: RegExp;
  /** Its line of `[Rules]`, if one word is enough. */
  readonly word?: string;
  readonly advice: string;
  isDeclared(rules: Rules): boolean;
}

const VARIANTS: readonly Variant[] = [
  ...KNOWN_RULES.map(({ name, inTitle, takesCells }): Variant => ({
    inTitle,
    word: takesCells ? undefined : name,
    advice: takesCells
      ? `List each ${name} and its cells under [Rules].`
      : `Write "${name}" under [Rules].`,
    isDeclared: ({ extras }) => extras.some(({ kind }) => kind === name),
  })),
  {
    inTitle: /\b(?:jigsaw|nonomino|(?:irregular|squiggly)[- ]sudoku)\b/i,
    advice: 'Draw its regions under [Regions].',
    isDeclared: ({ regions }) => regions !== undefined,
  },
];

/** Well-known variants that no rule of ours covers. */
const OTHER: Variant = {
  inTitle: /\b(?:kropki|non-?consecutive|(?:thermo|arrow|sandwich|xv|consecutive)[- ]sudoku)\b/i,
  advice: 'That variant cannot be checked.',
  isDeclared: ({ unknown = [] }) => unknown.length > 0,
};

export function variantNamed(text: string): Variant | undefined {
  return VARIANTS.find(({ inTitle }) => inTitle.test(text));
}

/** The first variant that a puzzle's title or comments name and that its rules lack. */
export function undeclaredRule(comments: readonly LineText[], rules: Rules): Problem | undefined {
  for (const { line, start, text } of comments) {
    // An address names a page, which may be about many kinds of puzzle.
    const words = text.replace(/:\/\/\S+/g, (address) => ' '.repeat(address.length));
    for (const variant of [...VARIANTS, OTHER]) {
      const match = variant.inTitle.exec(words);
      if (!match || variant.isDeclared(rules)) continue;
      const { 0: name, index } = match;
      const checked = rules.regions || rules.extras.length > 0 ? 'declared' : 'classic';
      return {
        code: 'undeclared-rule',
        message: `No section declares ${quoted(name)}, so only the ${checked} rules were checked. ${variant.advice}`,
        span: { line, start: start + index, end: start + index + name.length },
      };
    }
  }
  return undefined;
}
