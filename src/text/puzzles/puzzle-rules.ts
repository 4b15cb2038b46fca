/** Works out a puzzle's rules from its own sections, those above it, and the caller's defaults. */
import { CLASSIC, plainRules, type Rules } from '../../model/rules';
import { hasBoxes, shapeOf, type Shape } from '../../model/shape';
import { quoted } from '../../model/words';
import { severityOf, type Doubt, type Problem, type Span } from '../problem';
import { mapRows, sizeOfMap } from '../rules/map';
import { declaredSize, readRules } from '../rules/read';
import {
  headerOf,
  sectionOn,
  withOrigin,
  type RuleSection,
  type WrittenRules,
} from '../rules/sections';
import { isAboutShape, isSupported } from '../rules/shape';
import { statementsIn } from '../rules/statements';
import type { Carried } from './context';
import type { Draft } from './draft';

/** For puzzles that declare no rules: a value, or the lines of a [Rules] section. */
export type DefaultRules = Rules | string;

export interface Sections {
  readonly own: readonly RuleSection[];
  readonly inherited: readonly RuleSection[];
  /** Sections above that it does not inherit, because it has its own title and rules. */
  readonly lapsed: readonly RuleSection[];
  /** Every section that applies, the caller's defaults included. */
  readonly all: readonly RuleSection[];
}

export interface FoundRules {
  readonly rules: Rules;
  readonly text?: WrittenRules;
  readonly inherited?: WrittenRules;
  /** The errors, and the doubts in its own sections. */
  readonly problems: readonly Doubt[];
}

/** The line number given to the caller's default rules, which are not in the file. */
const NOWHERE = -1;
const NO_SECTIONS: Sections = { own: [], inherited: [], lapsed: [], all: [] };

export function sectionsFor(
  draft: Draft | undefined,
  { governing = [] }: Carried,
  defaults?: DefaultRules,
): Sections {
  const own = draft?.sections ?? [];
  if (governing.length + own.length === 0 && typeof defaults !== 'string') return NO_SECTIONS;
  const inForce = governing.filter(
    ({ name }) => !own.some((it) => it.name === name && !it.isUnder),
  );
  const lapsed = draft?.startsAfresh ? inForce.filter(({ isHeading }) => !isHeading) : [];
  const inherited = inForce.filter((section) => !lapsed.includes(section));
  const all = [...inherited, ...own];
  if (typeof defaults === 'string' && all.every(declaresOnlyShape)) {
    const lines = defaults.split(/\r?\n/).map((text) => ({ line: NOWHERE, start: 0, text }));
    all.push({ name: 'rules', lines });
  }
  return { own, inherited, lapsed, all };
}

function declaresOnlyShape(section: RuleSection): boolean {
  if (section.name !== 'rules') return section.lines.length === 0;
  return statementsIn([section]).every(isAboutShape);
}

export function sizeDeclaredBy(
  sections: readonly RuleSection[],
  defaults?: DefaultRules,
): number | undefined {
  if (sections.length > 0) return declaredSize(sections) ?? primeSizeOfMap(sections);
  return typeof defaults === 'object' ? defaults.shape.size : undefined;
}

export function declaresBoxes(sections: readonly RuleSection[], defaults?: DefaultRules): boolean {
  if (sections.length === 0) return typeof defaults === 'object';
  return sections.some(({ name, lines }) =>
    lines.some(({ text }) => name === 'regions' || /\bboxes\b/i.test(text)),
  );
}

/** The size of a 5x5, 7x7 or similar jigsaw. Only its map shows that 25 or 49 cells are a grid. */
function primeSizeOfMap(sections: readonly RuleSection[]): number | undefined {
  const map = sections.find(({ name }) => name === 'regions');
  const size = map ? sizeOfMap(mapRows(map.lines)) : 0;
  const isPrime = isSupported(size) && !hasBoxes(shapeOf(size));
  return map && isPrime && readRules([map]).problems.length === 0 ? size : undefined;
}

/** Caches the last rules read, so that all puzzles of a list under one section share one object. */
let latest: { key: string; written: WrittenRules } | undefined;

/**
 * @param shown What the grid shows, if there is one.
 * @param place Where the errors of sections that are not its own are reported.
 */
export function rulesOf(
  { own, inherited, all }: Sections,
  shown: Shape | undefined,
  place: Span,
  defaults?: DefaultRules,
): FoundRules {
  if (all.length === 0) {
    if (typeof defaults === 'object') return { rules: defaults, problems: [] };
    const shape = shown ?? CLASSIC.shape;
    const isUsual = shape.boxRows === shapeOf(shape.size).boxRows;
    const rules = isUsual ? plainRules(shape.size) : { shape, extras: [] };
    return { rules, problems: missingRegions(rules, place) };
  }
  const key = own.length === 0 ? JSON.stringify([all, shown]) : '';
  const written = key && latest?.key === key ? latest.written : readRules(all, shown);
  if (key) latest = { key, written };
  const { rules } = written;
  const [ofOwn, ofInherited] = [own, inherited].map((sections) => partOf(written, sections));
  const errors = written.problems.filter((problem) => severityOf(problem) === 'error');
  const foreign = errors.find((error) => !ofOwn?.problems.includes(error));
  const problems = [
    ...(ofOwn?.problems ?? []),
    ...(foreign ? [cannotHold(foreign, inherited, place)] : []),
    ...(errors.length === 0 && !declaredSize(all) ? missingRegions(rules, place) : []),
  ];
  return { rules, text: ofOwn, inherited: ofInherited, problems };
}

/** What some of the sections say. */
function partOf(written: WrittenRules, sections: readonly RuleSection[]): WrittenRules | undefined {
  if (sections.length === 0) return undefined;
  const isIn = ({ line }: Span): boolean => sectionOn(sections, line) !== undefined;
  return {
    rules: written.rules,
    sections,
    declarations: written.declarations.filter(({ spans }) => isIn(spans[0])),
    problems: written.problems.filter(({ span }) => isIn(span)),
  };
}

function cannotHold(error: Problem, inherited: readonly RuleSection[], span: Span): Problem {
  const message = `The rules that govern this puzzle cannot hold: ${error.message}`;
  return withOrigin({ code: error.code, message, span }, inherited, error.span.line);
}

function missingRegions({ shape, regions }: Rules, span: Span): Problem[] {
  if (regions || hasBoxes(shape)) return [];
  const { size } = shape;
  const message = `A ${size}x${size} grid has no boxes. Add [Regions], or "boxes 1x${size}" to [Rules] for rows and columns alone.`;
  return [{ code: 'bad-rule', message, span }];
}

/** A doubt about a rule that was not inherited. It is shown only if there are several solutions. */
export function lapsedRule({ lapsed }: Sections, span: Span): Doubt[] {
  const section = lapsed.find((one) => !declaresOnlyShape(one));
  if (!section) return [];
  const [{ line, text }] = section.lines;
  const name = section.name === 'rules' ? quoted(text.trim()) : headerOf(section.name);
  const message = `This puzzle has several solutions. It has a title and rules of its own, so it does not inherit ${name} from line ${line + 1}.`;
  return [{ code: 'undeclared-rule', message, span, settledBy: 'unambiguous' }];
}
