/** Turns the parts that were found into a puzzle. */
import { blankGrid } from '../../model/digits';
import { CLASSIC } from '../../model/rules';
import { shapeOf, type Shape } from '../../model/shape';
import { playMoves } from '../formats/simple-sudoku';
import { fieldsBeside } from '../formats/table';
import { alphabetOf, type Alphabet } from '../grids/alphabet';
import { hasChoiceOfBoxes, headedBoxes } from '../grids/boxes';
import { absentGrid, CLASSIC_SIZE, spelledCut, type Cut } from '../grids/cut';
import { readPencilMarks } from '../grids/pencil-marks';
import { spell } from '../grids/spell';
import type { Line } from '../lines/line';
import { SEVERITIES, type Problem, type Span } from '../problem';
import { lastLineOf, type Field, type Puzzle, type WrittenGrid } from '../puzzle';
import type { LineText, RuleSection } from '../rules/sections';
import { undeclaredRule } from '../rules/undeclared';
import type { Context } from './context';
import type { Draft, Role } from './draft';
import { rulesOf, sectionsFor, type DefaultRules } from './puzzle-rules';
import { lastParagraph, titleAmong, titleBeside } from './titles';

const NONE: readonly never[] = [];

export function finish(draft: Draft, context: Context, defaults?: DefaultRules): Puzzle {
  const sections = sectionsFor(draft.sections, context, defaults);
  const main = mainCut(draft, sections);
  const shown = main && shapeShown(main, draft);
  const place = main?.grid.rows[0] ?? placeOfRules(draft);
  const found = rulesOf(sections, shown, place, defaults);
  const rules = main?.encoded?.position.rules ?? found.rules;
  const cut = main ?? spelledCut(absentGrid(rules.shape.size, [place]));
  const grids = readGrids(draft, cut);
  const { givensText, stateText, marksText, solutionText } = grids;
  const played = stateText ?? givensText;
  const fields = fieldsOf(draft);
  const title =
    (fields && titleBeside(fields)) ??
    titleAmong(draft.above) ??
    titleAmong(draft.within ?? NONE) ??
    titleAmong(draft.beneath ? [draft.beneath] : NONE);
  const all = [
    ...(cut.encoded?.notices ?? found.problems),
    ...(main || rules.extras.some(({ cells }) => cells) || found.problems.length > 0
      ? NONE
      : [noGrid(place)]),
    ...givensText.problems,
    ...(stateText && stateText.problems !== givensText.problems ? stateText.problems : NONE),
    ...(marksText?.problems ?? NONE),
    ...(solutionText?.problems ?? NONE),
  ];
  const undeclared = undeclaredRule(remarksOf(draft, fields), rules);
  const isGame = draft.headers !== undefined;
  const { line } = givensText.rows[0];
  const hasSections = isGame || draft.sections !== undefined;
  return {
    form:
      givensText.foreign || played.foreign
        ? 'foreign'
        : isGame
          ? 'game'
          : (draft.state ?? draft.solution)
            ? 'pair'
            : 'plain',
    line,
    firstLine: hasSections ? draft.first : Math.min(line, played.rows[0].line),
    lastLine: hasSections ? draft.last : Math.max(lastLineOf(played), lastLineOf(givensText)),
    extent: {
      first: Math.min(draft.first, firstLineOfTitle(draft.above)),
      last: draft.beneath?.whole.line ?? Math.max(draft.last, lastLineOf(played)),
    },
    title: cut.encoded?.title ?? title?.text,
    titleSpan: title?.span,
    fields,
    tableHeader: draft.table?.text,
    problems: all.length === 0 ? NONE : all.filter(isError),
    notices:
      all.length === 0 && !undeclared
        ? NONE
        : [...all.filter((one) => !isError(one)), ...(undeclared ? [undeclared] : [])],
    position: cut.encoded?.position ?? {
      rules,
      symbols: grids.alphabet.symbols,
      givens: givensText.digits,
      grid: played.digits,
      marks: marksText?.marks ?? played.marks ?? blankGrid(cut.size),
    },
    rulesText: found.text,
    inheritsRules: found.isInherited,
    assumesBoxes: assumesBoxes(cut, draft, sections, defaults),
    givensText,
    stateText,
    marksText,
    solutionText,
  };
}

function isError({ code }: Problem): boolean {
  return SEVERITIES[code] === 'error';
}

/** A state or a solution without a puzzle is the puzzle, unless cages stand for the givens. */
function mainCut(draft: Draft, sections: readonly RuleSection[]): Cut | undefined {
  const other = draft.state ?? draft.solution;
  if (draft.givens || !other) return draft.givens;
  if (hasCages(sections)) return spelledCut(absentGrid(other.size, [placeOfRules(draft)]));
  draft.givens = other;
  draft[draft.state ? 'state' : 'solution'] = undefined;
  return other;
}

export function hasCages(sections: readonly RuleSection[]): boolean {
  return sections.some(({ name, lines }) =>
    lines.some(({ text }) => name === 'cages' || (name === 'rules' && /r\d+c\d/i.test(text))),
  );
}

function placeOfRules({ sections = [], headers = {}, first }: Draft): Span {
  const [section] = sections.filter((one) => hasCages([one])).concat(sections) as (
    RuleSection | undefined
  )[];
  return section?.header ?? Object.values(headers).at(0) ?? { line: first, start: 0, end: 0 };
}

function noGrid(span: Span): Problem {
  return { code: 'row-count', message: 'No grid belongs to this section.', span };
}

function shapeShown({ size, boxes }: Cut, { above }: Draft): Shape {
  if (size === CLASSIC_SIZE) return CLASSIC.shape;
  return boxes ?? headedBoxes(above, size) ?? shapeOf(size);
}

function assumesBoxes(
  cut: Cut,
  draft: Draft,
  sections: readonly RuleSection[],
  defaults?: DefaultRules,
): true | undefined {
  if (cut.size === CLASSIC_SIZE || !hasChoiceOfBoxes(cut.size) || cut.boxes || cut.encoded)
    return undefined;
  const isDeclared = sections.some(({ name, lines }) =>
    lines.some(({ text }) => name === 'regions' || /\bboxes\b/i.test(text)),
  );
  return isDeclared || typeof defaults === 'object' || headedBoxes(draft.above, cut.size)
    ? undefined
    : true;
}

interface Grids {
  readonly alphabet: Alphabet;
  readonly givensText: WrittenGrid;
  readonly stateText?: WrittenGrid;
  readonly marksText?: WrittenGrid;
  readonly solutionText?: WrittenGrid;
}

function readGrids(draft: Draft, cut: Cut): Grids {
  const { state, solution, moves, marks, headers } = draft;
  const texts = [cut, state, solution].flatMap((one) => (one?.texts.length ? [one.texts] : []));
  const marked =
    cut.size > CLASSIC_SIZE
      ? marks?.flatMap(({ text }) => text.match(/[a-z]|\b\d\d?\b/gi) ?? [])
      : undefined;
  const alphabet = alphabetOf(
    cut.size,
    [texts[0] ?? NONE, ...texts.slice(1)],
    hasRoomForNumbers(cut.texts.length ? cut : (state ?? cut), marked),
  );
  const read = (one: Cut | undefined, role: Role): WrittenGrid | undefined => {
    const grid = one && spell(one, alphabet, role === 'solution');
    return grid && headers?.[role] ? { ...grid, section: headers[role] } : grid;
  };
  const written = read(cut, 'givens') ?? cut.grid;
  const { entries } = written;
  const hasEntries = entries !== undefined && entries.length > 0;
  const givensText = hasEntries
    ? {
        ...written,
        digits: written.digits.map((digit, cell) => (entries.includes(cell) ? 0 : digit)),
      }
    : written;
  const grid = cut.encoded?.position.grid;
  const isPlayed = grid?.some((digit, cell) => digit !== written.digits[cell]);
  if (grid && isPlayed) return { alphabet, givensText, stateText: { ...written, digits: grid } };
  const [played, answer] = [read(state, 'state'), read(solution, 'solution')];
  const replayed = moves && playMoves(played ?? written, moves);
  const stateText = replayed ?? played ?? (hasEntries ? written : undefined);
  const marksText = marks?.length
    ? { ...readPencilMarks(marks, cut.size, alphabet), section: headers?.marks }
    : undefined;
  return {
    alphabet,
    givensText,
    stateText: stateText ?? answer,
    marksText,
    solutionText: stateText && answer,
  };
}

/** Whether a large grid that has no digit above 9 yet would write them as numbers. */
function hasRoomForNumbers({ size, grid, texts }: Cut, marks?: readonly string[]): boolean {
  if (size <= CLASSIC_SIZE || texts.length === 0 || marks?.some((mark) => /\D/.test(mark)))
    return false;
  const [first, second] = [grid.spanOf(0), grid.spanOf(1)];
  const isWide = first && second && (second.start - first.start > 2 || second.end - first.end > 2);
  return (
    grid.dialect !== 'columns' &&
    (isWide === true ||
      grid.dialect === 'fields' ||
      (texts.includes('0') && first?.end !== second?.start))
  );
}

function fieldsOf({ line, table, isShared, givens, state, solution }: Draft): Field[] | undefined {
  if (
    !line ||
    isShared ||
    !givens ||
    line.isValue ||
    line.kind === 'comment' ||
    givens.grid.foreign
  )
    return undefined;
  if (line.kind === 'run' && !line.runs) return undefined;
  const { start: offset, pieces } = line.body;
  const grids = [givens, state, solution]
    .flatMap((cut) => cut?.grid.rows[0] ?? [])
    .filter((span) => span.line === line.body.line)
    .map(({ start, end }) => ({ start: start - offset, end: end - offset }))
    .sort((a, b) => a.start - b.start);
  return pieces ? undefined : fieldsBeside(line, grids, table);
}

function firstLineOfTitle(above: readonly Line[]): number {
  return above.length === 0 ? Infinity : (lastParagraph(above).at(0)?.whole.line ?? Infinity);
}

/** What a person wrote about the puzzle, where a variant may be named. */
function remarksOf(
  { above, within, beneath }: Draft,
  fields: readonly Field[] = NONE,
): readonly LineText[] {
  if (above.length === 0 && !within && !beneath && fields.length === 0) return NONE;
  const lines = [...above, ...(within ?? NONE), ...(beneath ? [beneath] : NONE)];
  return [
    ...lines
      .filter(({ kind, whole }) => kind !== 'code' && !whole.pieces)
      .map(({ whole }) => whole),
    ...fields.map(({ span, value }) => ({ ...span, text: value })),
  ].filter(({ text }) => /[a-z]/i.test(text));
}
