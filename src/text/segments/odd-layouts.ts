/** Unusual layouts: one cell or one band on each line, lists of triples, and grids over 25x25. */
import { MAX_SIZE } from '../../model/shape';
import { CLASSIC_SIZE, unreadableCut } from '../grids/cut';
import { unsupportedSize } from '../grids/faults';
import { cutRun } from '../grids/one-line';
import { isGap, type Line } from '../lines/line';
import { CLASSIC_CELLS } from '../lines/runs';
import { join, spanOf } from '../lines/source';
import { numberOf, symbolsIn, wordsIn } from '../lines/tokens';
import type { Problem } from '../problem';
import type { LinePlace, Segment } from './segment';

const BAND = CLASSIC_CELLS / 3;
/**
 * How many lines of three numbers make a list of row, column and digit triples. Without separators
 * it takes ten, since nine such lines could be part of a 9x9.
 */
const MIN_TRIPLES = 5;
const MIN_PACKED_TRIPLES = 10;
/** No list of triples and no grid that we look at has more lines. */
const MAX_LINES = 1000;

export function oddLayoutAt(place: LinePlace): Segment | undefined {
  const line = place.lines.at(place.at);
  if (line.kind === 'run' ? !line.runs : line.kind !== 'cells') return undefined;
  const { length } = line.runs?.[0] ?? line.symbols;
  if (length === 1) return oneCellALine(place);
  if (length === 3) return triples(place);
  if (length <= MAX_SIZE || (length === CLASSIC_CELLS && line.text.length < CLASSIC_CELLS * 2))
    return undefined;
  if (line.runs && line.runs.length > 1) return undefined;
  return tooLarge(place) ?? (length === BAND ? oneBandALine(place) : undefined);
}

/** The lines from the place on that fit, up to a limit. */
function alike({ lines, at }: LinePlace, limit: number, fits: (line: Line) => boolean): Line[] {
  let end = at;
  while (end < at + limit && fits(lines.at(end))) end++;
  return lines.slice(at, end);
}

function joined({ at }: LinePlace, parts: readonly Line[]): Segment {
  const source = join(
    parts.map(({ body }) => body),
    '\n',
  );
  const cuts = [cutRun(source, symbolsIn(source.text), CLASSIC_SIZE, true)];
  return { first: at, end: at + parts.length, cuts };
}

function refused({ at }: LinePlace, parts: readonly Line[], problem: Problem): Segment {
  const rows = parts.filter((line) => !isGap(line)).map(({ body }) => spanOf(body));
  return { first: at, end: at + parts.length, cuts: [unreadableCut(problem, rows)] };
}

function oneCellALine(place: LinePlace): Segment | undefined {
  const cells = alike(
    place,
    CLASSIC_CELLS * 2,
    ({ symbols, kind }) => kind !== 'comment' && symbols.length === 1,
  );
  if (cells.length * 2 < CLASSIC_CELLS) return undefined;
  return joined(place, cells.length === CLASSIC_CELLS * 2 ? cells.slice(0, CLASSIC_CELLS) : cells);
}

/** Three lines of 27 cells. Three grids side by side look similar, but have gaps between them. */
function oneBandALine(place: LinePlace): Segment | undefined {
  const bands = alike(
    place,
    CLASSIC_SIZE,
    (line) => (line.kind === 'run' || line.kind === 'cells') && line.symbols.length === BAND,
  );
  if (bands.length < 3) return undefined;
  const [{ text, widths }] = bands;
  const hasGutters =
    /\S(?: {2,}|\t|\s*\|)\s*\S/.test(text) || (widths.words === 3 && bands.length > 3);
  return hasGutters ? undefined : joined(place, bands.slice(0, 3));
}

function triples(place: LinePlace): Segment | undefined {
  const isPacked = /^\d{3}$/.test(place.lines.at(place.at).text);
  const triple = isPacked ? /^\d{3}$/ : /^\s*\(?\d(?:[ \t]|[,;] ?)\d(?:[ \t]|[,;] ?)\d\)?,?\s*$/;
  const parts = alike(place, MAX_LINES, ({ text }) => triple.test(text));
  if (parts.length < (isPacked ? MIN_PACKED_TRIPLES : MIN_TRIPLES)) return undefined;
  const message =
    'This looks like a list of row, column and digit triples. Only grids are supported.';
  return refused(place, parts, { code: 'unsupported', message, span: spanOf(parts[0].body) });
}

/** A grid beyond 25x25: its rows are too long, and hold digits that no supported size has. */
function tooLarge(place: LinePlace): Segment | undefined {
  const { lines, at } = place;
  const { widths, body } = lines.at(at);
  const way = widths.words > MAX_SIZE ? 'words' : 'symbols';
  const size = widths[way];
  if (size === CLASSIC_CELLS && way === 'symbols') return undefined;
  const isHuge = ({ text }: Line): boolean =>
    way === 'words'
      ? wordsIn(text).filter(
          (word) => (numberOf(word.text) ?? 0) > MAX_SIZE || /^[Q-WYZ]$/.test(word.text),
        ).length > 1
      : /^[\s|]*[\dA-Z.]*[Q-WYZ][\dA-Z.\s|]*$/.test(text) && text.includes('.');
  const fits = (line: Line): boolean => line.widths[way] === size;
  if (!fits(lines.at(at + 1)) || !alike(place, 6, fits).some(isHuge)) return undefined;
  let rows = 0;
  const parts = alike(
    place,
    MAX_LINES,
    (line) => rows < size && (fits(line) ? ++rows > 0 : isGap(line)),
  );
  return rows > MAX_SIZE ? refused(place, parts, unsupportedSize(size, spanOf(body))) : undefined;
}
