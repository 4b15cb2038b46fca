import type { Extra } from '../../model/rule';
import { extraKey, type Rules } from '../../model/rules';
import { capitalised } from '../../model/words';
import type { Doubt, Problem, Span } from '../problem';

/** A line or a part of one, without its comment. */
export interface LineText {
  readonly line: number;
  /** Where `text` starts in that line. */
  readonly start: number;
  readonly text: string;
}

const NAMES = ['rules', 'regions', 'cages'] as const;

export type SectionName = (typeof NAMES)[number];

export interface RuleSection {
  readonly name: SectionName;
  /** It stands under its grid, and so governs no other. */
  readonly isUnder?: boolean;
  /** It is part of the file's heading, and so belongs to no one grid. */
  readonly isHeading?: boolean;
  /** A bare region map has none. */
  readonly header?: Span;
  readonly lines: readonly LineText[];
}

/** Where the text states one rule or one region. */
export interface Declaration {
  /** One for a line of `[Rules]`; in a map, one for each cell and for the sum. */
  readonly spans: readonly Span[];
  readonly extra?: Extra;
  readonly region?: number;
  /** The whole text of a rule that is not one of ours. */
  readonly unknown?: string;
}

/** A puzzle's rules as they stand in the text. What has a `bad-rule` is left out of `rules`. */
export interface WrittenRules {
  readonly rules: Rules;
  readonly sections: readonly RuleSection[];
  readonly declarations: readonly Declaration[];
  /** `bad-rule` errors and `unknown-rule` warnings. */
  readonly problems: readonly Doubt[];
}

export function headerOf(name: SectionName): string {
  return `[${capitalised(name)}]`;
}

/** Its header or, for a bare map, its first row. */
export function placeOfSection({ header, lines: [first] }: RuleSection): Span {
  return header ?? { line: first.line, start: first.start, end: first.start + first.text.length };
}

/** @param name In lower case. */
export function isRuleSection(name: string): name is RuleSection['name'] {
  return (NAMES as readonly string[]).includes(name);
}

/** The declaration under a cursor. */
export function declarationAt(
  { declarations }: WrittenRules,
  line: number,
  character: number,
): Declaration | undefined {
  const endingBy = (slack: number): Declaration | undefined =>
    declarations.find(({ spans }) =>
      spans.some((at) => at.line === line && at.start <= character && character < at.end + slack),
    );
  return endingBy(0) ?? endingBy(1);
}

export function sectionOn(sections: readonly RuleSection[], line: number): RuleSection | undefined {
  return sections.find((section) => {
    const first = placeOfSection(section).line;
    return first <= line && line <= (section.lines.at(-1)?.line ?? first);
  });
}

/** Says of a problem that it comes of the rule on a line, if one of the inherited sections has that. */
export function withOrigin(
  problem: Problem,
  inherited: readonly RuleSection[],
  line: number,
): Problem {
  const section = sectionOn(inherited, line);
  if (!section) return problem;
  const message = `${problem.message} That rule is inherited from line ${line + 1}.`;
  return { ...problem, message, inherited: headerOf(section.name) };
}

export function declarationOfClue(
  written: WrittenRules | undefined,
  clue: Extra,
): Declaration | undefined {
  const key = extraKey(clue);
  return written?.declarations.find(({ extra }) => extra && extraKey(extra) === key);
}

/** Its words in `[Rules]`. In a map it is its sum or, without one, its last cell. */
export function spanOfClue(written: WrittenRules | undefined, clue: Extra): Span | undefined {
  return declarationOfClue(written, clue)?.spans.at(-1);
}
