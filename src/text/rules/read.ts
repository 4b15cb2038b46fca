/** Turns the sections `[Rules]`, `[Regions]` and `[Cages]` into a puzzle's rules. */
import { CELL_NAME } from '../../model/places';
import { CLASSIC, inOrder, isClassic, type Rules } from '../../model/rules';
import { hasBoxes, MAX_SIZE, range, type Shape, shapeOf } from '../../model/shape';
import { quoted, shortened } from '../../model/words';
import { IN_WORDS } from '../lines/comments';
import { spanOf } from '../lines/source';
import { bySpan, type Problem } from '../problem';
import { cageRows, readCages } from './cages';
import { readExtra } from './extras';
import { mapRows, sizeOfMap } from './map';
import { readRegions, type WrittenRegions } from './regions';
import { type Declaration, placeOfSection, type RuleSection, type WrittenRules } from './sections';
import { isAboutShape, isSupported, readShape, square } from './shape';
import { type Statement, statementsIn } from './statements';
import { doubtAboutWords, variantNamed } from './undeclared';
import { nearestWord } from './vocabulary';
import { badRule, isProblem, spanOver } from './words';

/** The size that `size` or `boxes` states. */
export function declaredSize(sections: readonly RuleSection[]): number | undefined {
  return readShape(statementsIn(sections)).size;
}

/**
 * @param shown The shape that the grid shows, if there is a grid.
 * @param knownRegions Regions that are known without a map, on which to judge the clues.
 */
export function readRules(
  sections: readonly RuleSection[],
  shown?: Shape,
  knownRegions?: Rules['regions'],
): WrittenRules {
  const statements = statementsIn(sections);
  const declared = readShape(statements);
  const size = shown?.size ?? declared.size ?? impliedSize(sections, statements);
  const jigsaw = regionsIn(sections, size);
  const boxes = declared.size === size ? declared.shape : undefined;
  // A broken map brings no boxes back, as the digits would clash in them.
  const noBoxes = jigsaw && isProblem(jigsaw) ? { size, boxRows: 1, boxColumns: size } : undefined;
  const shape = jigsaw ? shapeOf(size) : (boxes ?? shown ?? shapeOf(size));
  const regions = jigsaw && !isProblem(jigsaw) ? jigsaw : undefined;
  const grid = { shape: noBoxes ?? shape, regions: regions?.regions ?? knownRegions, extras: [] };
  const known = [
    ...(regions?.declarations ?? []),
    ...statements.flatMap((statement) => declarationOf(statement, grid) ?? []),
    ...named(sections, 'cages').flatMap((cages) =>
      readCages(cages.lines, shape, placeOfSection(cages)),
    ),
  ];
  const declarations = known.filter((one): one is Declaration => !isProblem(one));
  const extras = inOrder(declarations.flatMap(({ extra }) => extra ?? []));
  const inWords = named(sections, 'rules').flatMap(({ lines }) =>
    lines.filter(({ text }) => IN_WORDS.test(text)),
  );
  const ours: Rules = {
    shape: noBoxes ?? shape,
    ...(regions && { regions: regions.regions }),
    extras,
    ...(inWords.length > 0 && {
      words: inWords.map(({ text }) => text.replace(IN_WORDS, '').trim()),
    }),
    ...(statements.some(saysClassic) && { isComplete: true }),
  };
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
    ...inWords.slice(0, 1).flatMap((line) => doubtAboutWords(rules, spanOf(line))),
  ];
  return {
    rules: isClassic(rules) && !rules.isComplete ? CLASSIC : rules,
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
export function readRuleLines(
  text: string,
  shown?: Shape,
  regions?: Rules['regions'],
): WrittenRules {
  const lines = text.split(/\r?\n/).map((part, line) => ({ line, start: 0, text: part }));
  return readRules([{ name: 'rules', lines }], shown, regions);
}

/** An empty section declares nothing. In a collection, it ends the one before it. */
function named(sections: readonly RuleSection[], wanted: RuleSection['name']): RuleSection[] {
  return sections.filter(({ name, lines }) => name === wanted && mapRows(lines).length > 0);
}

/** Without a grid: the size of a map, or of the square that the rules' cells nearly fill, or else 9. */
function impliedSize(sections: readonly RuleSection[], statements: readonly Statement[]): number {
  const cells = new Set(
    statements.flatMap(({ values }) =>
      values.flatMap(({ text }) => (CELL_NAME.test(text) ? text.toLowerCase() : [])),
    ),
  );
  const reaches = [...cells].map((cell) => Math.max(...cell.split(/[rc]/).map(Number)));
  // A mistyped cell leaves a gap, and may lie outside.
  const isNearlyFilled = (size: number): boolean => {
    const outside = reaches.filter((reach) => reach > size).length;
    const missing = size * size - (cells.size - outside);
    return missing <= size / 2 && outside <= missing;
  };
  const sizes = [
    ...named(sections, 'regions').map(({ lines }) => sizeOfMap(mapRows(lines))),
    ...named(sections, 'cages').map(({ lines }) => sizeOfMap(cageRows(lines))),
    ...range(MAX_SIZE + 1).filter(isNearlyFilled),
  ];
  return sizes.find(isSupported) ?? CLASSIC.shape.size;
}

function regionsIn(
  sections: readonly RuleSection[],
  size: number,
): WrittenRegions | Problem | undefined {
  const [first, second] = named(sections, 'regions') as (RuleSection | undefined)[];
  if (second) return badRule('This puzzle already has a map of regions.', placeOfSection(second));
  return first && readRegions(first.lines, size, placeOfSection(first));
}

function declarationOf(statement: Statement, grid: Rules): Declaration | Problem | undefined {
  const { rule, name, values } = statement;
  const extra = rule && readExtra(rule, statement, grid);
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

function saysClassic({ text }: Statement): boolean {
  return /^classic$/i.test(text);
}

/** `killer` above its cages adds nothing, and neither does `jigsaw` above its map. */
function isUnknown(statement: Statement, rules: Rules): boolean {
  const { rule, text } = statement;
  if (rule || isAboutShape(statement) || saysClassic(statement)) return false;
  const variant = variantNamed(text);
  return !(variant?.isDeclared(rules) && text.replace(variant.inTitle, '') === '');
}

function unknownRule({ name }: Statement): Problem {
  const nearest = nearestWord(name.text);
  const advice = nearest
    ? `Did you mean "${nearest}"?`
    : (variantNamed(name.text)?.advice ?? 'Completion and the manual list the known ones.');
  const message = `${quoted(name.text)} is not a known rule, so it was not checked. ${advice}`;
  const correction = nearest ? { title: `Change to "${nearest}"`, text: nearest } : undefined;
  return { code: 'unknown-rule', message, span: spanOver([name]), correction };
}
