/**
 * Finds damaged one-line puzzles, so that they are reported and not skipped as prose. Such a line
 * is recognised by looking like the puzzles around it, or like the start of one.
 */
import { couldBeCell } from '../grids/alphabet';
import { CLASSIC_SIZE } from '../grids/cut';
import { isCountingRow } from '../grids/labels';
import { splitFields } from '../lines/fields';
import type { Line } from '../lines/line';
import { MIN_RUN } from '../lines/runs';
import {
  countStrange,
  delimiterOf,
  fieldsIn,
  isBlank,
  isDate,
  isPlain,
  symbolsIn,
  wordsIn,
  type Token,
} from '../lines/tokens';
import { holdsGrid } from '../records/names';
import { isCountOrTiming, listAround, nextRunAt, type ListShape } from './list-shape';
import type { LinePlace, Segment } from './segment';
import { numberIn, segmentOfRuns } from './whole-runs';

type Run = readonly Token[];

/** So many cells are too many for a mistyped row, so even a lone line is a cut-off puzzle. */
const MIN_LONE_CUT = 15;
/** A word this long, relative to a whole puzzle, is a damaged puzzle. No title has such a word. */
const NEARLY_AS_LONG = 3 / 4;

export function brokenRun(place: LinePlace): Segment | undefined {
  const line = place.lines.at(place.at);
  const list = listAround(place);
  const number = line.kind === 'comment' ? undefined : numberIn(line.text);
  if (number && (list || !/\p{L}{3} /u.test(line.text))) return segmentOfRuns(place, [number]);
  const key = line.isValue && place.at > 0 ? place.lines.at(place.at - 1).name : undefined;
  const cells = key === undefined ? list && brokenLine(place, list) : brokenValue(line, key);
  if (cells) return segmentOfRuns(place, [cells], place.declaredSize ?? list?.size ?? CLASSIC_SIZE);
  return key === undefined && (isLoneCut(line) || isOpenList(line, place))
    ? segmentOfRuns(place, [line.symbols])
    : undefined;
}

/** A `[` that is never closed, near other grids or lists, starts a puzzle that was cut off. */
function isOpenList({ kind, text }: Line, { lines, at, context }: LinePlace): boolean {
  if (kind !== 'cells' || !/^\s*\[[^\]]*$/.test(text)) return false;
  return context.size !== undefined || [1, 2, 3].some((ahead) => lines.at(at + ahead).isValue);
}

/** Whether a lone line is a cut-off puzzle. Its cells come in equal groups; statistics do not. */
function isLoneCut({ kind, symbols, text }: Line): boolean {
  if (kind !== 'cells' || symbols.length < MIN_LONE_CUT || countStrange(symbols) > 0) return false;
  const groups = wordsIn(text).slice(0, -1);
  return new Set(groups.map((group) => group.text.length)).size <= 1;
}

/** In source code, the name tells whether a string is meant as a grid. */
function brokenValue({ kind, symbols }: Line, key: string): Run | undefined {
  return holdsGrid(key) && symbols.length >= (kind === 'cells' ? CLASSIC_SIZE : MIN_RUN)
    ? symbols
    : undefined;
}

function brokenLine(place: LinePlace, list: ListShape): Run | undefined {
  const line = place.lines.at(place.at);
  const { text } = line.whole;
  const whole = list.size ** 2;
  const isAmong = place.context.list !== undefined && nextRunAt(place) !== undefined;
  if (line.kind === 'comment' || line.body !== line.whole) {
    // If the line has just a puzzle's length with its comment marker, the marker is a mistyped
    // cell. A puzzle that was commented out would be one character longer.
    const delimiter = delimiterOf(text, whole);
    const cells = delimiter ? fieldsIn(text, delimiter) : symbolsIn(text);
    if (cells.length === whole && countStrange(cells) * 2 < whole) return cells;
    if (line.kind === 'comment') return undefined;
  }
  if (line.kind === 'rule' || line.kind === 'hollow') {
    const isBlanks = line.symbols.every((cell) => cell.text === list.blank);
    const touchesList = !list.isApart && place.at === place.free;
    const isLikeList = !list.isCompact && line.symbols.length > 1 && text.includes(',');
    return isAmong && isBlanks && line.symbols.length > 0 && (touchesList || isLikeList)
      ? line.symbols
      : undefined;
  }
  const parts = list.delimiter ? splitFields(text, list.delimiter) : wordsIn(text);
  const isRecord = isAmong && list.delimiter !== undefined && parts.length > 1 && /\d/.test(text);
  const part = parts.at(list.before);
  if (isDate(text) || isColumnNames(place)) return undefined;
  if (!part) return isRecord ? [] : undefined;
  const rest = symbolsIn(text, part.start);
  const cells = list.isCompact ? symbolsIn(text, part.start, part.end) : rest;
  const enough = Math.max(whole * NEARLY_AS_LONG, MIN_RUN);
  if (list.isCompact && cells.length >= enough) return cells;
  // A program that crashed has written its message right after the cells.
  if (
    list.isCompact &&
    cells.findIndex((cell) => !isPlain(cell)) >= MIN_LONE_CUT &&
    /[g-z]/.test(part.text)
  )
    return cells;
  // A separator among the cells has broken the run into words.
  if (rest.length >= enough && countStrange(rest) * 3 < rest.length) return rest;
  if (isRecord && list.before > 0) return cells;
  const isSound = cells.every((cell) => couldBeCell(cell.text, Math.max(list.size, CLASSIC_SIZE)));
  const hasCells = countStrange(cells) === 0 || (isSound && /[.\d]/.test(part.text));
  const isAlone = rest.length === cells.length || cells.length >= MIN_LONE_CUT;
  const isStart =
    cells.length > 0 &&
    isAlone &&
    (hasCells || (cells.length === whole && countStrange(cells) * (isAmong ? 2 : 4) < whole));
  return isStart && isCutShort(place, list, part, cells) ? cells : undefined;
}

function isColumnNames({ lines, at }: LinePlace): boolean {
  return isCountingRow(lines.at(at)) && ['cells', 'rule'].includes(lines.at(at + 1).kind);
}

/** Whether a few cells near a list are a cut-off puzzle, and not a count or a timing. */
function isCutShort(place: LinePlace, list: ListShape, part: Token, cells: Run): boolean {
  const { lines, at, free, context } = place;
  const next = nextRunAt(place);
  if (!isCountOrTiming(lines.at(at).text.slice(part.start))) {
    const followsList = context.list !== undefined && !list.isApart && at === free;
    const isLikeList =
      /\d/.test(lines.at(at).text) &&
      cells.length > 1 &&
      (!list.isCompact || cells.some(({ text }) => isBlank(text)));
    return followsList || next !== undefined || cells.length >= CLASSIC_SIZE || isLikeList;
  }
  // A short number between two puzzles is a cut-off puzzle; at the end of a list it is a count. It
  // is also a count if the list's other puzzles have such numbers above or below them.
  if (!context.list || next === undefined || Math.abs(part.start - list.column) > 1) return false;
  return !list.hasNumbers && !isCountOrTiming(lines.at(next + 1).text);
}
