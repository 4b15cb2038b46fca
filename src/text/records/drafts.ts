/** Makes a puzzle of a record. Each field's text goes to the grid reader by itself. */
import { toLine } from '../../model/digits';
import { MIN_SIZE } from '../../model/shape';
import { quoted } from '../../model/words';
import { cutOfEncoded } from '../formats';
import { readLinkPuzzle } from '../formats/links/puzzle';
import { isUsualRules } from '../formats/links/ruleset';
import { alphabetOf } from '../grids/alphabet';
import { CLASSIC_SIZE, type Cut, hasBlanks, unreadableCut } from '../grids/cut';
import { savedAsNumber } from '../grids/faults';
import { cutGrid } from '../grids/grid';
import { cutBareRun, cutRun, exactSize, nearestSize } from '../grids/one-line';
import { spell } from '../grids/spell';
import { Line } from '../lines/line';
import { findRuns } from '../lines/runs';
import { type SourceLine, spanOf } from '../lines/source';
import { fieldsIn, isBlank, symbolsIn, type Token } from '../lines/tokens';
import type { Doubt, Span } from '../problem';
import type { Field, RecordInfo } from '../puzzle';
import type { Draft } from '../puzzles/draft';
import { hasCages } from '../puzzles/parts';
import { declaredSize } from '../rules/read';
import { isRegionMap } from '../rules/regions';
import type { LineText, RuleSection, SectionName } from '../rules/sections';
import { isSupported, square } from '../rules/shape';
import { looksLikeRules } from '../rules/statements';
import { ruleNamed } from '../rules/vocabulary';
import type { Word } from '../rules/words';
import { LEAST_GIVEN } from '../segments/size';
import { numberIn } from '../segments/whole-runs';
import { type FieldKind, kindOfField } from './names';
import type { DataField, DataRecord } from './record';

/** Gathers the puzzles in some lines, as if they were a file. */
export type ReadField = (
  lines: readonly SourceLine[],
  size: number | undefined,
) => { drafts: Draft[]; doubts: Doubt[] };

export interface RecordReading {
  readonly readField: ReadField;
  /** The size of the record before. */
  readonly previous?: number;
  readonly isLog?: boolean;
}

interface Found {
  readonly field: DataField;
  readonly draft: Draft;
  readonly cut: Cut;
  readonly doubts: readonly Doubt[];
}

/** A longer field is no title, and is not searched for the name of a variant. */
const SHORT_FIELD = 200;
const NOTHING = /^(?:|null|None|NaN|false|False|0|-1?|\[\]|\{\})$/;

export function draftsOf(record: DataRecord, reading: RecordReading): Draft[] {
  const { fields, span, problem, link, syntax } = record;
  const idField = fields.find(({ name }) => kindOfField(name) === 'id');
  const info = { id: idField && textOfField(idField), syntax };
  const base: Draft = { above: [], first: span.line, last: record.lastLine, record: info };
  if (problem) return [{ ...base, givens: unreadableCut(problem) }];
  if (link) return [{ ...base, givens: cutOfEncoded(readLinkPuzzle(link, span)) }];
  const { sections, unknown } = rulesInFields(fields);
  const size = sections.length > 0 ? declaredSize(sections) : undefined;
  const gridsIn = (field: DataField): Found[] =>
    findGrids(field, size, reading, syntax.kind === 'json');
  const named = (...kinds: FieldKind[]): DataField[] =>
    fields.filter(({ name }) => kinds.includes(kindOfField(name)));
  if (reading.isLog) return answersIn(base, named, gridsIn, span);

  const [puzzles, solutions] = [
    named('puzzle').flatMap(gridsIn),
    named('solution').flatMap(gridsIn),
  ];
  const lost = puzzles.length === 0 ? named('puzzle').at(0) : undefined;
  const others =
    puzzles.length > 0 && named('solution').length > 0
      ? []
      : byContent(named('other', 'response'), gridsIn, puzzles.length > 0);
  const sparse = others.filter(({ cut }) => hasBlanks(cut));
  const full = others.filter(({ cut }) => !hasBlanks(cut));
  const answer =
    solutions.find(({ cut }) =>
      cut.texts.length === 0
        ? cut.grid.digits.some(Boolean) || cut.grid.problems.length > 0
        : !cut.texts.every((text) => text !== undefined && isBlank(text)),
    ) ?? full.at(0);
  const main = puzzles.at(0) ?? sparse.at(0) ?? (lost ? undefined : answer);
  const complete = ({ draft, doubts }: Found): Draft => ({
    ...draft,
    ...base,
    sections: sections.length > 0 ? [...(draft.sections ?? []), ...sections] : draft.sections,
    remarks: [
      ...draft.above.map(({ whole }) => whole),
      ...(draft.notes ?? []).map(({ whole }) => whole),
      ...shortTexts(fields),
    ],
    fields: besideGrids(record, [main?.field, answer?.field]),
    unknown,
    doubts,
  });
  if (!main) {
    if (!lost && unknown.length === 0 && !hasCages(sections)) return [];
    return [
      hasCages(sections)
        ? { ...base, sections }
        : { ...base, givens: noGridIn(lost ?? named('rules')[0]) },
    ];
  }
  // If the field names do not say which grid is the puzzle, each grid is a puzzle of its own.
  const isList =
    puzzles.length > 0 ? puzzles.at(1)?.field === main.field : sparse.length > 1 || full.length > 1;
  if (isList && (puzzles.length > 0 || solutions.length === 0))
    return (puzzles.length > 0 ? [...puzzles, ...solutions] : others).map((one) => ({
      ...complete(one),
      record: { ...info, isShared: true },
    }));
  const draft = complete(main);
  const state = puzzles.at(1)?.cut;
  if (state && state.size === main.cut.size && !isSameCut(state, main.cut)) draft.state = state;
  if (answer && answer !== main)
    draft.solution =
      answer.cut.size === main.cut.size ? answer.cut : wrongSize(answer, main.cut.size);
  return [draft];
}

/** For a program's output: the grids of its answer, preceded by the puzzle if the record has it. */
function answersIn(
  base: Draft,
  named: (...kinds: FieldKind[]) => DataField[],
  gridsIn: (field: DataField) => Found[],
  span: Span,
): Draft[] {
  // If a record has both, `response` is the program's answer and `solution` the expected one.
  const answers = named('solution').sort(
    (a, b) => Number(/^answer/i.test(b.name)) - Number(/^answer/i.test(a.name)),
  );
  const [fields = []] = [named('response'), answers, named('other'), named('puzzle')].filter(
    (some, at) => (at < 2 ? some.length > 0 : some.some((field) => gridsIn(field).length > 0)),
  );
  const found = fields.map(gridsIn).filter(({ length }) => length > 0);
  const grids =
    kindOfField(fields.at(0)?.name ?? '') === 'other' ? found.flat() : (found.at(0) ?? []);
  const asked = named('puzzle')
    .flatMap(gridsIn)
    .find(({ cut }) => hasBlanks(cut));
  const record = {
    ...(base.record as RecordInfo),
    asked: asked && spell(asked.cut, alphabetOf(asked.cut.size, [asked.cut.texts])).digits,
  };
  if (grids.length > 0) return grids.map(({ draft }) => ({ ...draft, ...base, record }));
  return [
    {
      ...base,
      record,
      givens: unreadableCut({ code: 'no-puzzle', message: 'This record holds no grid.', span }),
    },
  ];
}

/** Finds grids in fields whose names tell nothing. Ids, other numbers and addresses are skipped. */
function byContent(
  fields: readonly DataField[],
  gridsIn: (field: DataField) => Found[],
  hasPuzzle: boolean,
): Found[] {
  const found = fields
    .filter(
      ({ lines, name }) =>
        lines.reduce((sum, { text }) => sum + text.length, 0) >= MIN_SIZE ** 2 &&
        !(hasPuzzle && kindOfField(name) === 'response'),
    )
    .flatMap(gridsIn);
  const isGrid = ({ cut, field }: Found): boolean =>
    cut.grid.problems.length === 0 ||
    field.lines.length >= MIN_SIZE ||
    findRuns(field.lines[0].text).length > 0;
  const grids = found.filter((one) => !one.cut.encoded && isGrid(one));
  const size = Math.max(...grids.map(({ cut }) => cut.size));
  return grids.length > 0 || hasPuzzle
    ? grids.filter(({ cut }) => cut.size === size)
    : found.filter(({ cut }) => cut.encoded);
}

function findGrids(
  field: DataField,
  declared: number | undefined,
  reading: RecordReading,
  isForeign: boolean,
): Found[] {
  const { lines, cells, span } = field;
  const [source] = lines as (SourceLine | undefined)[];
  const word = lines.length === 1 && !cells ? source?.text.trim() : undefined;
  if (!source || (word !== undefined && NOTHING.test(word))) return [];
  const isWord = word !== undefined && /^[^\s/:]{1,5000}$/.test(word) && !/^\p{L}+$/u.test(word);
  let cut = field.isSquare && isSupported(lines.length) ? cutOfRows(lines) : undefined;
  if (cells) cut = cutOfCells(cells.source, cells.tokens, declared, reading, isForeign);
  else if (isWord) cut = cutOfWord(source, declared, reading, isForeign);
  if (cut) {
    const isMeant =
      cut.grid.problems.length === 0 ||
      kindOfField(field.name) !== 'puzzle' ||
      !/^\w{0,7}$/.test(word ?? '') ||
      !!cells;
    return isMeant
      ? [
          {
            field,
            cut,
            doubts: [],
            draft: { givens: cut, above: [], first: span.line, last: span.line },
          },
        ]
      : [];
  }
  const { drafts, doubts } = reading.readField(lines, declared);
  return drafts.flatMap((draft) => {
    const { givens } = draft;
    if (!givens) return [];
    const own = { ...givens, grid: { ...givens.grid, foreign: true } };
    return { field, cut: own, doubts, draft: { ...draft, givens: own, line: undefined } };
  });
}

function cutOfRows(sources: readonly SourceLine[]): Cut {
  const rows = sources.map((source) => Object.assign(new Line('cells', source), { isValue: true }));
  const lines = sources.map(({ line }) => ({ line, role: 'row' as const }));
  return cutGrid({ size: rows.length, rows, gaps: [], lines });
}

function cutOfWord(
  source: SourceLine,
  declared: number | undefined,
  reading: RecordReading,
  isForeign: boolean,
): Cut {
  if (
    (declared ?? CLASSIC_SIZE) === CLASSIC_SIZE &&
    /^[\d.]{81}$/.test(source.text) &&
    !source.pieces
  )
    return cutBareRun(Object.assign(new Line('run', source), { isValue: isForeign }));
  if (numberIn(source.text)) return unreadableCut(savedAsNumber(spanOf(source)));
  const tokens =
    findRuns(source.text).at(0) ??
    (source.text.includes(',') ? fieldsIn(source.text, ',') : symbolsIn(source.text));
  return cutOfCells(source, tokens, declared, reading, isForeign);
}

/**
 * Cells with too few clues to be a smaller grid are a cut-off grid of the previous record's size.
 */
function cutOfCells(
  source: SourceLine,
  cells: readonly Token[],
  declared: number | undefined,
  { previous }: RecordReading,
  isForeign: boolean,
): Cut {
  const exact = exactSize(cells);
  const isSparse = cells.filter(({ text }) => !isBlank(text)).length < cells.length * LEAST_GIVEN;
  const isCut = exact !== undefined && isSparse && exact < (previous ?? 0) && exact < CLASSIC_SIZE;
  const side = Math.sqrt(cells.length);
  const size =
    declared ??
    (isCut ? previous : exact) ??
    previous ??
    (isSupported(side) && side > 6 ? side : nearestSize(cells));
  return cutRun(source, cells, size, isForeign);
}

function noGridIn({ name, span, lines }: DataField): Cut {
  if (kindOfField(name) === 'rules') {
    const message = `This record has no grid, and its ${quoted(name)} are in a form that is not read.`;
    return unreadableCut({ code: 'unsupported', message, span });
  }
  const message = `The field ${quoted(name)} ${lines.some(({ text }) => text !== '') ? 'holds no whole grid' : 'is empty'}.`;
  return unreadableCut({ code: 'row-length', message, span });
}

function wrongSize({ cut, field }: Found, size: number): Cut {
  const message = `This solution is ${square(cut.size)}, but its puzzle is ${square(size)}.`;
  return unreadableCut(
    cut.grid.problems.at(0) ?? { code: 'row-length', message, span: field.span },
    undefined,
    size,
  );
}

function isSameCut(a: Cut, b: Cut): boolean {
  const digitsOf = (cut: Cut): string =>
    toLine(spell(cut, alphabetOf(cut.size, [cut.texts])).digits);
  return digitsOf(a) === digitsOf(b);
}

function shortTexts(fields: readonly DataField[]): SourceLine[] {
  return fields.flatMap(({ name, lines }) =>
    kindOfField(name) === 'rules'
      ? []
      : lines.filter(({ text }) => text.length <= SHORT_FIELD && /[g-z]/i.test(text)),
  );
}

/** The fields that make the title: a JSON object's name, or a table row's other columns. */
function besideGrids(
  { fields, syntax }: DataRecord,
  grids: readonly (DataField | undefined)[],
): Field[] {
  const beside = fields.filter((field) =>
    syntax.kind === 'table' ? !grids.includes(field) : kindOfField(field.name) === 'title',
  );
  return beside.slice(0, syntax.kind === 'table' ? undefined : 1).map((field) => {
    const value = textOfField(field);
    return {
      span: field.span,
      name: field.name || undefined,
      value: syntax.kind === 'table' ? value.replaceAll('""', '"') : value,
    };
  });
}

function textOfField({ lines }: DataField): string {
  return lines
    .map(({ text }) => text)
    .join(' ')
    .trim();
}

/** The sections that a record's fields make, and the names of those that we cannot read. */
function rulesInFields(fields: readonly DataField[]): { sections: RuleSection[]; unknown: Word[] } {
  const [sections, unknown]: [RuleSection[], Word[]] = [[], []];
  for (const field of fields) {
    const { name, span } = field;
    const value = kindOfField(name) === 'rules' ? textOfField(field) : '';
    if (NOTHING.test(value) || isStatistic(name, value)) continue;
    const lines = field.lines
      .map(({ line, start, text }) => ({ line, start, text }))
      .filter(({ text }) => text.trim() !== '');
    const add = (section: SectionName, own: readonly LineText[]): void =>
      void sections.push({ name: section, lines: own, isUnder: true });
    const isText = /^\p{L}/u.test(value);
    const word = name.replace(/^(?:is|has)_?/i, '');
    // `thermo: true` does not say where the clues are.
    if (/^true$/i.test(value) && ruleNamed(word)?.place) unknown.push({ ...span, text: name });
    else if (/^true$/i.test(value)) add('rules', [{ ...lines[0], text: word }]);
    else if (/^regions$/i.test(name) && isRegionMap(lines)) add('regions', lines);
    else if (/^rule/i.test(name) && isText)
      add('rules', lines.filter(({ text }) => !isUsualRules(text)).map(asRuleLine));
    else if (isText && lines.every((line) => looksLikeRules(line))) add('rules', lines);
    else unknown.push({ ...span, text: name });
  }
  return { sections: sections.filter(({ lines }) => lines.length > 0), unknown };
}

/** As in `minimum: 17`. A count of clues, as in `arrows: 5`, does say that there is such a rule. */
function isStatistic(name: string, value: string): boolean {
  return (
    /^(?:m(?:in|ax)imum|difference|ratio|entropy|greater|between|modular)$/i.test(name) &&
    /^-?[\d.]+$/.test(value)
  );
}

/** Marks a sentence with `in-words:`, so that it is kept as the author's words and not parsed. */
function asRuleLine(line: LineText): LineText {
  return /(?:\p{L}+,? ){3}\p{L}/u.test(line.text) && !looksLikeRules(line)
    ? { ...line, text: `in-words: ${line.text}` }
    : line;
}
