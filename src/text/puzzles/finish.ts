/** Turns the parts that were found into a puzzle. */
import { withColours } from '../../model/colours';
import { blankGrid } from '../../model/digits';
import { CLASSIC, type Rules } from '../../model/rules';
import { shapeOf } from '../../model/shape';
import { quoted, shortened } from '../../model/words';
import type { EncodedPuzzle } from '../formats/encoded';
import { hasChoiceOfBoxes, headedBoxes } from '../grids/boxes';
import { doubtOfColours, readColours } from '../grids/colours';
import { absentGrid, CLASSIC_SIZE, type Cut, spelledCut } from '../grids/cut';
import { type Doubt, type Problem, severityOf, type Span } from '../problem';
import { lastLineOf, type Puzzle, type WrittenGrid } from '../puzzle';
import { type RuleSection, withOrigin } from '../rules/sections';
import { isAboutShape } from '../rules/shape';
import { statementsIn } from '../rules/statements';
import { undeclaredRule } from '../rules/undeclared';
import type { Word } from '../rules/words';
import { ruleLines } from '../rules/write';
import { captionsOf } from './captions';
import type { Carried } from './context';
import { type Draft, gridOf } from './draft';
import { hasCages } from './parts';
import {
  declaresBoxes,
  type DefaultRules,
  lapsedRule,
  rulesOf,
  type Sections,
  sectionsFor,
} from './puzzle-rules';
import { type SpelledGrids, spellGrids } from './spell-grids';

/** Doubts about nearby lines. This puzzle reports `own`; a neighbour reports `near`. */
type LineDoubts = Record<'own' | 'near', readonly Doubt[]>;

export function finish(
  found: Draft,
  context: Carried,
  lineDoubts: LineDoubts,
  defaults?: DefaultRules,
): Puzzle {
  const applied = sectionsFor(found, context, defaults);
  const sections = applied.all;
  const draft = withGivens(found, sections);
  const { givens } = draft;
  const size = givens?.size;
  const drawn =
    size === CLASSIC_SIZE
      ? CLASSIC.shape
      : givens && (givens.boxes ?? headedBoxes(draft.above, givens.size));
  const place = givens?.grid.rows[0] ?? placeOfRules(draft);
  const declared = rulesOf(applied, drawn ?? (size ? shapeOf(size) : undefined), place, defaults);
  const encoded = givens?.encoded;
  const { unknown = [] } = draft;
  const rules = withUnknown(encoded?.position.rules ?? declared.rules, unknown);
  const grids = spellGrids(draft, givens ?? absentCut(rules.shape.size, place));
  const { givensText, stateText, marksText, solutionText } = grids;
  const played = stateText ?? givensText;
  const coloursText = draft.colours?.length
    ? readColours(draft.colours, Math.sqrt(played.digits.length))
    : undefined;
  const { title, fields, first, remarks } = captionsOf(draft);
  const stated = encoded?.notices ?? declared.problems;
  const problems = [...stated.filter(isError), ...problemsOf(grids)];
  if (!givens && !hasCages(sections) && problems.length === 0)
    problems.push({ code: 'row-count', message: 'No grid belongs to this section.', span: place });
  // The variant that a title names may be the very rule that has an error, so report only the
  // error.
  const named = problems.length > 0 ? [] : undeclaredRule(remarks, rules);
  const own = [
    ...lineDoubts.own,
    ...(draft.doubts ?? []),
    ...unknown.map(unknownField),
    ...stated.filter((one) => !isError(one)),
    ...named,
    ...[doubtOfColours(coloursText) ?? []].flat(),
  ];
  const settled = (doubt: Doubt): Doubt =>
    // A full grid always has just one solution, so being unique cannot show that no rule is
    // missing.
    doubt.settledBy === 'unique' && !givensText.digits.includes(0)
      ? { ...doubt, settledBy: undefined }
      : doubt;
  const notices = [...own, ...(encoded ? [] : lapsedRule(applied, place))].map(settled);
  const inherited = encoded ? undefined : declared.inherited;
  const others = [
    ...lineDoubts.near,
    ...(inherited?.problems.filter((one) => !isError(one)) ?? []),
  ];
  const { line } = givensText.rows[0];
  const hasSections = (draft.headers ?? draft.sections) !== undefined;
  const isAssumed =
    size && !drawn && !encoded && hasChoiceOfBoxes(size) && !declaresBoxes(sections, defaults);
  const position = encoded?.position ?? {
    rules,
    symbols: grids.alphabet.symbols,
    givens: givensText.digits,
    grid: played.digits,
    marks: marksText?.marks ?? played.marks ?? blankGrid(rules.shape.size),
  };
  return {
    form: givensText.foreign || played.foreign ? 'foreign' : formOf(draft),
    line,
    firstLine: hasSections ? draft.first : Math.min(line, played.rows[0].line),
    lastLine: hasSections ? draft.last : Math.max(lastLineOf(played), lastLineOf(givensText)),
    extent: { first: first ?? draft.first, last: draft.beneath?.whole.line ?? draft.last },
    title: encoded?.title ?? title?.text,
    author: encoded?.author,
    titleSpan: title?.span,
    fields,
    record: draft.record,
    problems: problems.map((problem) => withInheritedSize(problem, applied)),
    doubts: [...notices, ...others.map(settled)],
    notices,
    position: coloursText ? withColours(position, coloursText.digits) : position,
    rulesText: declared.text,
    inherited,
    assumesBoxes: isAssumed ? true : undefined,
    givensText,
    stateText,
    marksText,
    coloursText,
    solutionText: solutionText ?? (encoded && statedSolution(encoded)),
  };
}

function withUnknown(rules: Rules, fields: readonly Word[]): Rules {
  if (fields.length === 0) return rules;
  const names = fields.map(({ text }) => shortened(text));
  const unknownLines = [
    ...ruleLines({
      shape: rules.shape,
      extras: [],
      unknown: rules.unknown,
      unknownLines: rules.unknownLines,
    }),
    ...names.map((name) => `field ${name}`),
  ];
  return { ...rules, unknown: [...(rules.unknown ?? []), ...names], unknownLines };
}

function unknownField({ text, ...span }: Word): Doubt {
  const message = `The field ${quoted(text)} may hold rules, in a form that is not read. Write them as lines of a field "rules".`;
  return { code: 'unknown-rule', message, span };
}

/** Wrong row lengths may be caused by an inherited size, so the problem says where that is set. */
function withInheritedSize(problem: Problem, { inherited }: Sections): Problem {
  if (problem.code !== 'row-length' && problem.code !== 'row-count') return problem;
  const size = statementsIn(inherited).find(isAboutShape);
  return size ? withOrigin(problem, inherited, size.name.line) : problem;
}

function statedSolution({ solution, span }: EncodedPuzzle): WrittenGrid | undefined {
  const size = Math.sqrt(solution?.length ?? 0);
  return solution && { ...absentGrid(size, [span]), digits: solution, spanOf: () => span };
}

function isError(problem: Problem): boolean {
  return severityOf(problem) === 'error';
}

function formOf({ headers, state, solution }: Draft): Puzzle['form'] {
  if (headers) return 'game';
  return (state ?? solution) ? 'pair' : 'plain';
}

/** A grid that holds its own entries is both givens and state, and its problems count once. */
function problemsOf({
  givensText,
  stateText,
  marksText,
  solutionText,
}: SpelledGrids): readonly Problem[] {
  if (!stateText && !marksText) return givensText.problems;
  const grids = [givensText, stateText, marksText, solutionText];
  return [...new Set(grids.flatMap((grid) => grid?.problems ?? []))];
}

/**
 * Supplies missing givens. A killer gets an empty grid; otherwise a lone state or solution is taken
 * as the puzzle.
 */
function withGivens(draft: Draft, sections: readonly RuleSection[]): Draft {
  const other = gridOf(draft);
  if (draft.givens || !other) return draft;
  if (hasCages(sections)) return { ...draft, givens: absentCut(other.size, placeOfRules(draft)) };
  return { ...draft, givens: other, [draft.state ? 'state' : 'solution']: undefined };
}

function absentCut(size: number, place: Span): Cut {
  return spelledCut(absentGrid(size, [place]));
}

/** Where to report problems for a puzzle that has no grid: at the header of its cages or rules. */
function placeOfRules({ sections = [], headers = {}, first }: Draft): Span {
  const section = sections.find((one) => hasCages([one])) ?? sections.at(0);
  return section?.header ?? Object.values(headers).at(0) ?? { line: first, start: 0, end: 0 };
}
