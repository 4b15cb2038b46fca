/** The names under which a text gives the parts of a puzzle. */
import type { Line } from '../lines/line';
import { END, type LineWindow } from '../lines/window';
import { isRuleSection, type RuleSection } from '../rules/sections';
import type { Role } from './draft';

export type Part = Role | 'marks' | 'colours' | RuleSection['name'];

/** So many lines of prose end a block, which bounds the memory that a text without grids takes. */
export const MAX_CAPTIONS = 200;

/** Any other header is a title. A singular is no slip that should drop a puzzle's rules. */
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
]);

/** As in `15 r1c1 r1c2`. */
const LIST_OF_CELLS = /^[\s\d,:=-]*(?:r\d+c\d+[\s,>-]*){2,}$/i;

/** Lists of cells under a header that we do not know are a rule that we cannot check. */
export function partAt(lines: LineWindow, at: number): Part | undefined {
  const line = lines.at(at);
  if (line.kind !== 'section' || line === END) return undefined;
  return knownPart(line) ?? (LIST_OF_CELLS.test(lines.at(at + 1).text) ? 'rules' : undefined);
}

export function knownPart({ name = '' }: Line): Part | undefined {
  return SECTIONS.get(name);
}

export function isRules(part: Part | undefined): part is RuleSection['name'] {
  return part !== undefined && isRuleSection(part);
}

/** Whether a key or a column holds the solution of the puzzle beside it. */
export function namesSolution(name: string = ''): boolean {
  return /^(?:solutions?|solved|answers?)(?:[ _]?(?:grid|board|string|sudoku|puzzle))?$/i.test(
    name,
  );
}

/** Whether sections have cages, which make a puzzle even without a grid. */
export function hasCages(sections: readonly RuleSection[]): boolean {
  return sections.some(({ name, lines }) =>
    lines.some(({ text }) => name === 'cages' || (name === 'rules' && /r\d+c\d/i.test(text))),
  );
}
