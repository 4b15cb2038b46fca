/** Turns the sections `[Rules]`, `[Regions]` and `[Cages]` into a puzzle's rules. */
import { CLASSIC, inOrder, isClassic, type Rules } from '../../model/rules';
import { hasBoxes, shapeOf, type Shape } from '../../model/shape';
import { listOf } from '../../model/words';
import { bySpan, type Problem, type Span } from '../problem';
import { cageRows, readCages } from './cages';
import { readExtra } from './extras';
import { mapRows, sizeOfMap } from './map';
import { readRegions, type WrittenRegions } from './regions';
import type { Declaration, RuleSection, WrittenRules } from './sections';
import { isAboutShape, isSupported, readShape, square } from './shape';
import { CELL, statementsIn, type Statement } from './statements';
import { variantNamed } from './undeclared';
import { nearestWord, RULE_WORDS } from './vocabulary';
import { badRule, isProblem, quoted, shortened, spanOver } from './words';

/** The size that `size` or `boxes` states. */
export function declaredSize(sections: readonly RuleSection[]): number | undefined {
  return readShape(statementsIn(sections)).size;
}

/** @param shown The shape that the grid shows, if there is a grid. */
export function readRules(sections: readonly RuleSection[], shown?: Shape): WrittenRules {
  const statements = statementsIn(sections);
  const declared = readShape(statements);
  const size = shown?.size ?? declared.size ?? impliedSize(sections, statements);
  const jigsaw = regionsIn(sections, size);
  const boxes = declared.size === size ? declared.shape : undefined;
  const shape = jigsaw ? shapeOf(size) : (boxes ?? shown ?? shapeOf(size));
  const regions = jigsaw && !isProblem(jigsaw) ? jigsaw : undefined;
  const known = [
    ...(regions?.declarations ?? []),
    ...statements.flatMap((statement) => declarationOf(statement, shape) ?? []),
    ...named(sections, 'cages').flatMap((cages) => readCages(cages.lines, shape, placeOf(cages))),
  ];
  const declarations = known.filter((one): one is Declaration => !isProblem(one));
  const extras = inOrder(declarations.flatMap(({ extra }) => extra ?? []));
  const ours: Rules = { shape, ...(regions && { regions: regions.regions }), extras };
  const unknown = statements.filter((statement) => isUnknown(statement, ours));
  const names = [...new Set(unknown.map(({ name }) => shortened(name.text)))];
  const unknownLines = unknown.map(({ text }) => text);
  const rules = names.length > 0 ? { ...ours, unknown: names, unknownLines } : ours;
  const problems = [
    ...declared.problems,
    ...shapeProblems(statements, declared.size, shape, Boolean(jigsaw ?? boxes)),
    ...(jigsaw && isProblem(jigsaw) ? [jigsaw] : []),
    ...known.filter((one) => isProblem(one)),
    ...unknown.map(unknownRule),
  ];
  return {
    rules: isClassic(rules) ? CLASSIC : rules,
    sections,
    declarations: [
      ...declarations,
      ...unknown.map(({ name, values, text }) => ({
        spans: [spanOver([name, ...values])],
        unknown: text,
      })),
    ],
    problems: problems.sort((a, b) => bySpan(a.span, b.span)),
  };
}

/** Rules given outside any file, as the lines of `[Rules]`. */
export function readRuleLines(text: string, shown?: Shape): WrittenRules {
  const lines = text.split(/\r?\n/).map((part, line) => ({ line, start: 0, text: part }));
  return readRules([{ name: 'rules', lines }], shown);
}

/** An empty section declares nothing. In a collection, it ends the one before it. */
function named(sections: readonly RuleSection[], wanted: RuleSection['name']): RuleSection[] {
  return sections.filter(({ name, lines }) => name === wanted && mapRows(lines).length > 0);
}

function placeOf({ header, lines: [first] }: RuleSection): Span {
  return header ?? { line: first.line, start: first.start, end: first.start + first.text.length };
}

/** Without a grid: the size of a map, or of the square that the rules' cells fill, or else 9. */
function impliedSize(sections: readonly RuleSection[], statements: readonly Statement[]): number {
  const cells = statements.flatMap(({ values }) =>
    values.flatMap(({ text }) => (CELL.test(text) ? text.toLowerCase() : [])),
  );
  const side = Math.sqrt(new Set(cells).size);
  const fillsSquare = cells.every((cell) => cell.split(/[rc]/).every((part) => +part <= side));
  const sizes = [
    ...named(sections, 'regions').map(({ lines }) => sizeOfMap(mapRows(lines))),
    ...named(sections, 'cages').map(({ lines }) => sizeOfMap(cageRows(lines))),
    ...(fillsSquare ? [side] : []),
  ];
  return sizes.find(isSupported) ?? CLASSIC.shape.size;
}

function regionsIn(
  sections: readonly RuleSection[],
  size: number,
): WrittenRegions | Problem | undefined {
  const [first, second] = named(sections, 'regions') as (RuleSection | undefined)[];
  if (second) return badRule('This puzzle already has a map of regions.', placeOf(second));
  return first && readRegions(first.lines, size, placeOf(first));
}

function declarationOf(statement: Statement, shape: Shape): Declaration | Problem | undefined {
  const { rule, name, values } = statement;
  const extra = rule && readExtra(rule, statement, shape);
  return !extra || isProblem(extra) ? extra : { extra, spans: [spanOver([name, ...values])] };
}

function shapeProblems(
  statements: readonly Statement[],
  declared: number | undefined,
  shape: Shape,
  statesBoxes: boolean,
): Problem[] {
  const statement = statements.find(isAboutShape);
  if (!statement || declared === undefined) return [];
  const span = spanOver([statement.name, ...statement.values]);
  if (declared !== shape.size)
    return [
      badRule(`This is for a ${square(declared)}, but the grid is ${square(shape.size)}.`, span),
    ];
  if (statesBoxes || hasBoxes(shape)) return [];
  return [badRule(`A ${square(declared)} has no boxes, so it needs a [Regions] section.`, span)];
}

/** `classic` adds nothing, and neither does `killer` above its cages or `jigsaw` above its map. */
function isUnknown(statement: Statement, rules: Rules): boolean {
  const { rule, text } = statement;
  if (rule || isAboutShape(statement) || /^classic$/i.test(text)) return false;
  const variant = variantNamed(text);
  return !(variant?.isDeclared(rules) && text.replace(variant.inTitle, '') === '');
}

function unknownRule({ name }: Statement): Problem {
  const nearest = nearestWord(name.text);
  const advice = nearest
    ? `Did you mean "${nearest}"?`
    : (variantNamed(name.text)?.advice ?? `The known words are ${listOf(RULE_WORDS)}.`);
  const message = `${quoted(name.text)} is not a known rule, so it was not checked. ${advice}`;
  return { code: 'unknown-rule', message, span: spanOver([name]) };
}
