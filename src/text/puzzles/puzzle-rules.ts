/** Works out a puzzle's rules from its own sections, those above it, and the caller's defaults. */
import { CLASSIC, isClassic, plainRules, type Rules } from '../../model/rules';
import { hasBoxes, shapeOf, type Shape } from '../../model/shape';
import { SEVERITIES, type Problem, type Span } from '../problem';
import { mapRows, sizeOfMap } from '../rules/map';
import { isSupported } from '../rules/shape';
import { declaredSize, readRules } from '../rules/read';
import type { RuleSection, WrittenRules } from '../rules/sections';
import type { Context } from './context';

/** For puzzles that declare no rules: a value, or the lines of a [Rules] section. */
export type DefaultRules = Rules | string;

export interface FoundRules {
  readonly rules: Rules;
  readonly text?: WrittenRules;
  readonly isInherited?: boolean;
  readonly problems: readonly Problem[];
}

/** The line of a section that stands in another puzzle's text, or in none. */
const ELSEWHERE = -1;

function elsewhere(name: RuleSection['name'], texts: readonly string[]): RuleSection {
  const header = { line: ELSEWHERE, start: 0, end: 0 };
  return { name, header, lines: texts.map((text) => ({ line: ELSEWHERE, start: 0, text })) };
}

/** Every section that applies to a puzzle. */
export function sectionsFor(
  own: readonly RuleSection[] = [],
  { governing }: Context,
  defaults?: DefaultRules,
): readonly RuleSection[] {
  if (!governing && typeof defaults !== 'string') return own;
  const inherited = (['rules', 'regions', 'cages'] as const).flatMap((name) => {
    const texts = governing?.[name];
    const isReplaced = own.some((section) => section.name === name);
    return texts && texts.length > 0 && !isReplaced ? elsewhere(name, texts) : [];
  });
  const all = [...inherited, ...own];
  return all.length === 0 && typeof defaults === 'string'
    ? [elsewhere('rules', defaults.split(/\r?\n/))]
    : all;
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

/** Only its map shows that 25 or 49 cells on a line are a whole grid. */
function primeSizeOfMap(sections: readonly RuleSection[]): number | undefined {
  const map = sections.find(({ name }) => name === 'regions');
  const size = map ? sizeOfMap(mapRows(map.lines)) : 0;
  return map &&
    isSupported(size) &&
    !hasBoxes(shapeOf(size)) &&
    readRules([map]).problems.length === 0
    ? size
    : undefined;
}

/** A list under one section asks for the same rules again and again, and should share them. */
let latest: { key: string; written: WrittenRules } | undefined;

/**
 * @param shown What the grid shows, if there is one.
 * @param place Where the problems of inherited sections are reported.
 */
export function rulesOf(
  sections: readonly RuleSection[],
  shown: Shape | undefined,
  place: Span,
  defaults?: DefaultRules,
): FoundRules {
  if (sections.length === 0) {
    if (typeof defaults === 'object') return { rules: defaults, problems: [] };
    const shape = shown ?? CLASSIC.shape;
    const rules =
      shape.boxRows === shapeOf(shape.size).boxRows
        ? plainRules(shape.size)
        : { shape, extras: [] };
    return { rules, problems: missingRegions(rules, place) };
  }
  const isOwn = ({ line }: { line: number }): boolean => line !== ELSEWHERE;
  const own = sections.filter(({ header }) => !header || isOwn(header));
  const key = own.length === 0 ? JSON.stringify([sections, shown]) : '';
  const written = key && latest?.key === key ? latest.written : readRules(sections, shown);
  if (key) latest = { key, written };
  const rules = isClassic(written.rules) ? CLASSIC : written.rules;
  const errors = written.problems.filter(({ code }) => SEVERITIES[code] === 'error');
  const problems = [
    ...written.problems.filter(({ span }) => isOwn(span)),
    // An inherited warning is told once, at its section. An error leaves every puzzle unreadable.
    ...errors
      .filter(({ span }) => !isOwn(span))
      .slice(0, 1)
      .map(({ code, message }) => ({
        code,
        message: `The rules that govern this puzzle cannot hold: ${message}`,
        span: place,
      })),
    ...(errors.length === 0 && declaredSize(sections) === undefined
      ? missingRegions(rules, place)
      : []),
  ];
  const declarations = written.declarations.filter(({ spans }) => spans.every(isOwn));
  const text = own.length > 0 ? { rules, sections: own, declarations, problems } : undefined;
  return { rules, text, isInherited: own.length < sections.length, problems };
}

function missingRegions({ shape, regions }: Rules, span: Span): Problem[] {
  if (regions || hasBoxes(shape)) return [];
  const { size } = shape;
  const message = `A ${size}x${size} grid has no boxes. Add [Regions], or "boxes 1x${size}" to [Rules] for rows and columns alone.`;
  return [{ code: 'bad-rule', message, span }];
}
