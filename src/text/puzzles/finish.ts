/** Turns the parts that were found into a puzzle. */
import { blankGrid } from '../../model/digits';
import { CLASSIC } from '../../model/rules';
import { shapeOf } from '../../model/shape';
import { hasChoiceOfBoxes, headedBoxes } from '../grids/boxes';
import { absentGrid, CLASSIC_SIZE, spelledCut, type Cut } from '../grids/cut';
import { SEVERITIES, type Problem, type Span } from '../problem';
import { lastLineOf, type Puzzle } from '../puzzle';
import type { RuleSection } from '../rules/sections';
import { captionsOf } from './captions';
import type { Context } from './context';
import { gridOf, type Draft } from './draft';
import { hasCages } from './parts';
import { declaresBoxes, rulesOf, sectionsFor, type DefaultRules } from './puzzle-rules';
import { spellGrids, type Grids } from './spell-grids';

export function finish(found: Draft, context: Context, defaults?: DefaultRules): Puzzle {
  const sections = sectionsFor(found.sections, context, defaults);
  const draft = withGivens(found, sections);
  const { givens } = draft;
  const size = givens?.size;
  const drawn =
    size === CLASSIC_SIZE
      ? CLASSIC.shape
      : givens && (givens.boxes ?? headedBoxes(draft.above, givens.size));
  const place = givens?.grid.rows[0] ?? placeOfRules(draft);
  const declared = rulesOf(sections, drawn ?? (size ? shapeOf(size) : undefined), place, defaults);
  const encoded = givens?.encoded;
  const rules = encoded?.position.rules ?? declared.rules;
  const grids = spellGrids(draft, givens ?? absentCut(rules.shape.size, place));
  const { givensText, stateText, marksText, solutionText } = grids;
  const played = stateText ?? givensText;
  const { title, fields, first, undeclared } = captionsOf(draft, rules);
  const all = [...(encoded?.notices ?? declared.problems), ...problemsOf(grids)];
  if (!givens && !hasCages(sections) && !all.some(isError))
    all.push({ code: 'row-count', message: 'No grid belongs to this section.', span: place });
  if (undeclared) all.push(undeclared);
  const { line } = givensText.rows[0];
  const hasSections = (draft.headers ?? draft.sections) !== undefined;
  const isAssumed =
    size && !drawn && !encoded && hasChoiceOfBoxes(size) && !declaresBoxes(sections, defaults);
  return {
    form: givensText.foreign || played.foreign ? 'foreign' : formOf(draft),
    line,
    firstLine: hasSections ? draft.first : Math.min(line, played.rows[0].line),
    lastLine: hasSections ? draft.last : Math.max(lastLineOf(played), lastLineOf(givensText)),
    extent: { first: first ?? draft.first, last: draft.beneath?.whole.line ?? draft.last },
    title: encoded?.title ?? title?.text,
    titleSpan: title?.span,
    fields,
    tableHeader: draft.table?.text,
    problems: all.filter(isError),
    notices: all.filter((problem) => !isError(problem)),
    position: encoded?.position ?? {
      rules,
      symbols: grids.alphabet.symbols,
      givens: givensText.digits,
      grid: played.digits,
      marks: marksText?.marks ?? played.marks ?? blankGrid(rules.shape.size),
    },
    rulesText: declared.text,
    inheritsRules: declared.isInherited,
    assumesBoxes: isAssumed ? true : undefined,
    givensText,
    stateText,
    marksText,
    solutionText,
  };
}

function isError({ code }: Problem): boolean {
  return SEVERITIES[code] === 'error';
}

function formOf({ headers, state, solution }: Draft): Puzzle['form'] {
  if (headers) return 'game';
  return (state ?? solution) ? 'pair' : 'plain';
}

/** A grid that holds its own entries is both givens and state, and its problems count once. */
function problemsOf({ givensText, stateText, marksText, solutionText }: Grids): readonly Problem[] {
  if (!stateText && !marksText) return givensText.problems;
  const grids = [givensText, stateText, marksText, solutionText];
  return [...new Set(grids.flatMap((grid) => grid?.problems ?? []))];
}

/** A state or a solution without a puzzle is the puzzle, unless cages stand for the givens. */
function withGivens(draft: Draft, sections: readonly RuleSection[]): Draft {
  const other = gridOf(draft);
  if (draft.givens || !other) return draft;
  if (hasCages(sections)) return { ...draft, givens: absentCut(other.size, placeOfRules(draft)) };
  return { ...draft, givens: other, [draft.state ? 'state' : 'solution']: undefined };
}

function absentCut(size: number, place: Span): Cut {
  return spelledCut(absentGrid(size, [place]));
}

/** What stands for the grid of a puzzle that has none. */
function placeOfRules({ sections = [], headers = {}, first }: Draft): Span {
  const section = sections.find((one) => hasCages([one])) ?? sections.at(0);
  return section?.header ?? Object.values(headers).at(0) ?? { line: first, start: 0, end: 0 };
}
