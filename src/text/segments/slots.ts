/** Judges each line near a grid against the look of its rows. */
import { couldBeCell } from '../grids/alphabet';
import { isCountingRow } from '../grids/labels';
import { isGap, Line, WAYS } from '../lines/line';
import { ANY_BAR, countStrange, isBlank, isDecimal } from '../lines/tokens';
import { fillOf, type Form } from './form';

/** A line that is a row, or may be one. */
export interface Slot {
  readonly index: number;
  readonly line: Line;
  /** What it costs to take it as a row. Undefined if it has to be one. */
  readonly doubt: number | undefined;
  /** The lines between it and the slot before, one letter for each. */
  readonly gap: string;
}

/** How unlikely each kind of line is to be a row. Only their order and rough size matter. */
export const DOUBT = {
  /** Probably a row: `123456789`, a row of only separators, or a row after a prompt. */
  slight: 1,
  /** An empty line, or a short number, where blanks are spaces. */
  some: 3,
  /** It has a row's shape, but would have an error as a row. */
  much: 10,
};

/** A title, a count or a size is a short number. With four digits it may be a 4x4's row. */
const SHORT_NUMBER = /^\d{1,3}\s?$/;
/**
 * A line of a few numbers, such as `9 9 3 3`, `3x4`, `1/50` or `20240506`: a heading, not a row.
 */
const NUMBERS = /^\s*[1-9]\d*(?:(?:[ ,/x-]|\. ?|, )\d+){0,3}[.:)]?\s*$/;
const WORDED_COMMENT = /^\s*\S+\s+\p{L}{2}/u;

type Verdict = 'row' | 'gap' | 'end' | number;

/** Whether a line is a row, stands between rows, ends the grid, or may be a row at some cost. */
export function judge(line: Line, form: Form): Verdict {
  const isRagged = form.reading.dialect === 'columns';
  const row = form.rowIn(line);
  if (row) return judgeCells(row, form, isRagged);
  if (
    line.kind !== 'text' &&
    line.whole !== line.body &&
    isAlike(new Line('text', line.whole), form)
  )
    return DOUBT.much;
  if (isRagged && isPaddedLikeRows(line, form)) return DOUBT.much;

  switch (line.kind) {
    case 'cells':
      return isNear(line, form) ? DOUBT.slight : 'end';
    case 'text':
      if (line.core && isNear(line.core, form)) {
        // Among rows with gaps, one long number after a label is a count.
        return line.core.widths.words === 1 && (form.widths.words ?? 1) > 1 ? 'end' : DOUBT.slight;
      }
      if (
        form.size > 9 &&
        isAlike(line, form) &&
        line.symbols.every(({ text }) => couldBeCell(text, form.size))
      )
        return judgeCells(line, form, isRagged);
      if (isCountingRow(line)) return 'gap';
      return hasRowShape(line, form) || (isRagged && fitsColumns(line, form)) ? DOUBT.much : 'end';
    case 'comment':
      return isAlike(line, form) && !WORDED_COMMENT.test(line.text) ? DOUBT.much : 'gap';
    case 'rule':
      if (!isNear(line, form) || !writesBlank(form, fillOf(line))) return 'gap';
      // Strokes that are spaced like the cells, as in `- - -`, are a row of blanks and not a
      // divider.
      return line.widths.words > 1 && isAlike(line, form) ? 'row' : DOUBT.slight;
    case 'hollow':
      return isRagged || (form.reading.dialect === 'fields' && isNear(line, form))
        ? DOUBT.slight
        : 'gap';
    case 'empty':
      if (!isRagged || form.sample.some(({ text }) => /[|│!]/.test(text))) return 'gap';
      if (line.text.length >= form.size) return DOUBT.slight;
      // Where short rows are padded with spaces, an empty row is too.
      return isPadded(form) ? 'gap' : DOUBT.some;
    default:
      return isGap(line) ? 'gap' : 'end';
  }
}

function judgeCells(line: Line, form: Form, isRagged: boolean): Verdict {
  const { text, symbols } = line;
  if (isCountingRow(line))
    return form.reading.isLabelled && !isAlike(line, form) ? 'gap' : DOUBT.slight;
  if (form.widths.words !== line.widths.words || text.includes('0') ? isDecimal(text) : false)
    return DOUBT.much;
  if (isRagged) {
    if (countStrange(symbols) > 0 && form.size <= 9) return DOUBT.slight;
    return SHORT_NUMBER.test(text) || /^\d*0\d*$/.test(text) ? DOUBT.some : 'row';
  }
  if (isAlike(line, form)) return 'row';
  return NUMBERS.test(text) || symbols.length < 2 || countStrange(symbols) > 0 ? DOUBT.much : 'row';
}

/** Whether it has the same number of symbols, of words and of fields as the rows. */
export function isAlike({ widths }: Line, form: Form): boolean {
  const { symbols, words, fields } = form.widths;
  if (form.reading.dialect === 'fields') return widths.fields === fields;
  return (
    (words ?? widths.words) === widths.words &&
    (fields ?? widths.fields) === widths.fields &&
    ((symbols ?? widths.symbols) === widths.symbols || hasLongCells(form))
  );
}

function hasLongCells({ reading }: Form): boolean {
  return reading.rows.some((row) => row.some(({ text }) => text.length > 1));
}

/** Whether it matches the rows in at least one of those three counts. */
export function isNear({ widths }: Line, form: Form): boolean {
  const { size } = form;
  return WAYS.some(
    (way) => widths[way] >= size && (widths[way] === form.widths[way] || widths[way] === size),
  );
}

/** A typo may be a comment marker or a separator, so the line's length counts too. */
function hasRowShape(line: Line, form: Form): boolean {
  const { whole, body } = line;
  if (isNear(line, form) || (whole !== body && isNear(new Line('text', whole), form))) return true;
  return form.sample.every(({ text }) => text.length === whole.text.length);
}

function fitsColumns({ text }: Line, { sample, size }: Form): boolean {
  const longest = Math.max(size, ...sample.map((row) => row.text.length));
  return text.length <= longest && !/^\p{Lu}\p{Ll}{2}/u.test(text);
}

/**
 * Whether a comment or a divider may be a mistyped row: it is as long as the rows, with no word.
 */
function isPaddedLikeRows({ kind, whole: { text } }: Line, { sample }: Form): boolean {
  if (
    (kind !== 'comment' && (kind !== 'rule' || ANY_BAR.test(text))) ||
    !text.includes(' ') ||
    WORDED_COMMENT.test(text)
  )
    return false;
  return sample.every((row) => row.text.length === text.length);
}

function isPadded({ sample, size }: Form): boolean {
  return (
    sample.every(({ text }) => text.length === sample[0].text.length) &&
    (sample.length >= size - 2 || sample.some(({ text }) => text.endsWith(' ')))
  );
}

function writesBlank({ reading, size }: Form, blank: string | undefined): boolean {
  if (blank === undefined || !(isBlank(blank) || blank === '#')) return false;
  return reading.rows.some((row) => row.length === size && row.some(({ text }) => text === blank));
}

/** The letter for a line in a `gap`. An opening bracket or a key has none, as it ends no grid. */
export function letterOf({ kind, text }: Line): string {
  if (kind === 'code') return /[\])}]/.test(text) ? 'b' : '';
  return kind === 'hollow' ? 'r' : kind[0];
}
