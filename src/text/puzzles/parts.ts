/** The names under which a text gives the parts of a puzzle. */
import type { Line } from '../lines/line';
import { isRuleSection, type RuleSection, type SectionName } from '../rules/sections';
import type { GridRole } from './draft';

export type Part = GridRole | 'marks' | 'colours' | SectionName | 'file';

/** A block ends after this many lines of prose, so a text without grids cannot fill the memory. */
export const MAX_CAPTIONS = 200;

/**
 * More sections than any real puzzle has. Without a limit, a file of only sections would be slow.
 */
export const MAX_SECTIONS = 50;

/** Any other header is a title. `[Rule]` and the like are accepted, so that no rules get lost. */
const SECTIONS = new Map<string, Part>([
  ['puzzle', 'givens'],
  ['state', 'state'],
  ['solution', 'solution'],
  ['pencilmarks', 'marks'],
  ['colours', 'colours'],
  ['colors', 'colours'],
  ['rules', 'rules'],
  ['rule', 'rules'],
  ['regions', 'regions'],
  ['region', 'regions'],
  ['cages', 'cages'],
  ['cage', 'cages'],
  ['==>', 'file'],
]);

export function partOf({ kind, name = '' }: Line): Part | undefined {
  return kind === 'section' ? SECTIONS.get(name) : undefined;
}

export function isRules(part: Part | undefined): part is SectionName {
  return part !== undefined && isRuleSection(part);
}

/** Whether sections have cages, which make a puzzle even without a grid. */
export function hasCages(sections: readonly RuleSection[]): boolean {
  return sections.some(({ name, lines }) =>
    lines.some(({ text }) => name === 'cages' || (name === 'rules' && /\b[rc]\d/i.test(text))),
  );
}
