/** Makes a puzzle of a record. Each field's text goes to the grid reader by itself. */
import { toLine } from '../../model/digits';
import { MIN_SIZE } from '../../model/shape';
import { quoted } from '../../model/words';
import { cutOfEncoded } from '../formats';
import { readLinkPuzzle } from '../formats/links/puzzle';
import { alphabetOf } from '../grids/alphabet';
import { type Cut, hasBlanks, unreadableCut } from '../grids/cut';
import { spell } from '../grids/spell';
import { findRuns } from '../lines/runs';
import type { SourceLine } from '../lines/source';
import { isBlank } from '../lines/tokens';
import type { Span } from '../problem';
import type { Field, RecordInfo } from '../puzzle';
import type { Draft } from '../puzzles/draft';
import { hasCages } from '../puzzles/parts';
import { declaredSize } from '../rules/read';
import { square } from '../rules/shape';
import { findGrids, type Found, type RecordReading } from './field-grids';
import { rulesInFields } from './field-rules';
import { type FieldKind, kindOfField } from './names';
import { type DataField, type DataRecord, textOfField } from './record';

/** A longer field is no title, and is not searched for the name of a variant. */
const SHORT_FIELD = 200;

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
