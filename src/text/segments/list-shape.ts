/** What the lines of a list of one-line puzzles have in common. */
import { CLASSIC_SIZE, type Cut } from '../grids/cut';
import { cutRun, exactSize } from '../grids/one-line';
import { delimiterBeside, extentIn, splitFields } from '../lines/fields';
import type { Line } from '../lines/line';
import { isBlank, isDecimal, wordsIn, type Token } from '../lines/tokens';
import type { LinePlace } from './segment';
import { smallRuns } from './small-runs';

export interface ListShape {
  readonly size: number;
  /** How many grids are on a line. */
  readonly runs: number;
  /** How many fields or words precede the first grid, and the character at which it starts. */
  readonly before: number;
  readonly column: number;
  /** Nothing stands between its cells. */
  readonly isCompact: boolean;
  readonly delimiter?: string;
  readonly blank?: string;

  /** An empty line follows the last puzzle. */
  readonly isApart?: boolean;
  /** A number has a line of its own above the last puzzle, as a title or a timing. */
  readonly hasNumbers?: boolean;
}

/** A count or a title. Longer numbers are the start of a puzzle. */
const COUNT = /^\s*[1-9]\d{0,6}\s*$/;
/** Titles, empty and damaged lines that may stand between two puzzles of a list. */
const MAX_GAP = 4;

export const BARE_LIST: ListShape = {
  size: CLASSIC_SIZE,
  runs: 1,
  before: 0,
  column: 0,
  isCompact: true,
};

export function isCountOrTiming(text: string): boolean {
  return COUNT.test(text) || isDecimal(text);
}

/** The cells of each whole puzzle on a line. */
export function runsAt(place: LinePlace, at: number): readonly (readonly Token[])[] | undefined {
  const line = place.lines.at(at);
  return line.kind === 'run' ? (line.runs ?? [line.symbols]) : smallRuns({ ...place, at });
}

export function listShapeOf(line: Line, cuts: readonly Cut[]): ListShape {
  if (!line.runs && line.kind === 'run') return BARE_LIST;
  const [{ size, texts }] = cuts;
  const { start, end } = extentIn(line, cuts[0]);
  const isCompact = end - start === size * size;
  const delimiter = isCompact ? delimiterBeside(line.text, { start, end }) : undefined;
  const head = line.text.slice(0, start);
  const before = delimiter ? splitFields(head, delimiter).length - 1 : wordsIn(head).length;
  const blank = texts.find((text) => text !== undefined && isBlank(text));
  return { size, runs: cuts.length, before, column: start, isCompact, delimiter, blank };
}

/** The index of the next line with puzzles, if it is near. */
export function nextRunAt(place: LinePlace): number | undefined {
  for (let next = place.at + 1; next <= place.at + 1 + MAX_GAP; next++) {
    const { kind } = place.lines.at(next);
    if (runsAt(place, next)) return next;
    if (kind === 'section' || kind === 'scanned' || kind === 'record') break;
  }
  return undefined;
}

/** The shape of the list above a place, or else of the one below. */
export function listAround(place: LinePlace): ListShape | undefined {
  if (place.context.list) return place.context.list;
  const at = nextRunAt(place);
  if (at === undefined) return undefined;
  const line = place.lines.at(at);
  const runs = runsAt(place, at) ?? [];
  const size = exactSize(runs[0]);
  return size
    ? listShapeOf(
        line,
        runs.map((run) => cutRun(line.body, run, size, false)),
      )
    : undefined;
}
