/** Puzzles that take one line each, and the damaged lines among them. */
import { MIN_SIZE } from '../../model/shape';
import { cellsUnder, delimiterBeside, splitFields } from '../formats/table';
import { couldBeCell } from '../grids/alphabet';
import { CLASSIC_SIZE, unreadableCut, type Cut } from '../grids/cut';
import { savedAsNumber } from '../grids/faults';
import { isData } from '../grids/grid';
import { cutBareRun, cutRun, exactSize, nearestSize } from '../grids/one-line';
import { isGap, type Line } from '../lines/line';
import { MIN_RUN } from '../lines/runs';
import { spanIn } from '../lines/source';
import { countStrange, isBlank, symbolsIn, wordsIn, type Token } from '../lines/tokens';
import type { ListShape } from '../puzzles/context';
import { isDecimal } from './form';
import type { Place, Segment } from './segment';

/** `5.3007E+80`: the exponent of a grid, even of one that starts with many blanks. */
const AS_NUMBER = /(?<![\w.])\d(?:[.,]\d+)?[eE]\+?[4-8]\d(?![\w.])/;
/** A count or a title. Longer numbers are the start of a puzzle. */
const COUNT = /^[1-9]\d{0,6}$/;
/** More cells than a 9x9's row has by mistake: even alone, a puzzle that was cut short. */
const MIN_LONE_CUT = 15;
/** Titles and empty lines that may stand between two puzzles of a list. */
const MAX_GAP = 4;
const SMALLEST = MIN_SIZE * MIN_SIZE;

const BARE_LIST: ListShape = { size: CLASSIC_SIZE, runs: 1, before: 0, column: 0, isCompact: true };

/** What the other lines of a list look like, if this line is one of it. */
export function shapeOf(line: Line, cuts: readonly Cut[]): ListShape {
  if (!line.runs && line.kind === 'run') return BARE_LIST;
  const [{ size, grid, texts }] = cuts;
  const start = grid.rows[0].start - line.body.start;
  const end = start + grid.rows[0].end - grid.rows[0].start;
  const isCompact = end - start === size * size;
  const delimiter = isCompact ? delimiterBeside(line.text, { start, end }) : undefined;
  const head = line.text.slice(0, start);
  const before = delimiter ? splitFields(head, delimiter).length - 1 : wordsIn(head).length;
  const blank = texts.find((text) => text !== undefined && isBlank(text));
  return { size, runs: cuts.length, before, column: start, isCompact, delimiter, blank };
}

/** The whole puzzles on a line, and those that show by themselves that they are damaged. */
export function wholeRuns(place: Place): Segment | undefined {
  const { lines, at, context } = place;
  const line = lines.at(at);
  if (line.kind === 'run' && !line.runs && (place.declaredSize ?? CLASSIC_SIZE) === CLASSIC_SIZE)
    return { first: at, end: at + 1, cuts: [cutBareRun(line)], line };
  if (line.kind === 'comment' || line.kind === 'rule') return undefined;
  const runs =
    (context.table && cellsUnder(context.table, line)) ?? runsOf(line) ?? smallRuns(place);
  return runs && segmentOf(place, withBrokenSolution(place, runs));
}

function runsOf({ kind, runs, symbols }: Line): readonly (readonly Token[])[] | undefined {
  return kind === 'run' ? (runs ?? [symbols]) : undefined;
}

function segmentOf(place: Place, runs: readonly (readonly Token[])[], size?: number): Segment {
  const { lines, at } = place;
  const line = lines.at(at);
  const source = line.kind === 'comment' ? line.whole : line.body;
  // A bracket in a label beside the puzzle does not make it data; one around it does.
  const isEnclosed = /["'[{(>]\s*$/.test(line.text.slice(0, runs[0].at(0)?.start));
  const foreign = line.isValue === true || (isEnclosed && isData(line));
  const first = size ?? sizeOf(place, runs[0]);
  const cuts = runs.map((run, index) => {
    const text = run.length > 0 ? source.text.slice(run[0].start, run[run.length - 1].end) : '';
    if (AS_NUMBER.exec(text)?.[0] === text)
      return unreadableCut(savedAsNumber(spanIn(source, run[0].start, run[0].start + text.length)));
    return cutRun(
      source,
      run,
      index > 0 && runs.length > 2 ? (exactSize(run) ?? first) : first,
      foreign,
    );
  });
  return { first: at, end: at + 1, cuts, line };
}

/** A short line in a list is one of that list, though it has as many cells as a smaller grid. */
function sizeOf(place: Place, run: readonly Token[]): number {
  if (place.declaredSize) return place.declaredSize;
  const exact = exactSize(run);
  if (exact === CLASSIC_SIZE && (place.context.list?.size ?? 0) <= CLASSIC_SIZE) return exact;
  const { lines, at, context } = place;
  const above = context.list?.size;
  const below = (index: number): number | undefined => {
    const [next] = runsOf(lines.at(index)) ?? [];
    return next && exactSize(next);
  };
  if (exact === undefined) return above ?? below(at + 1) ?? nearestSize(run);
  const touching = context.list?.isApart ? undefined : above;
  return Math.max(exact, touching ?? below(at + 1) ?? exact);
}

/** A 4x4 on one line is as long as a row of a 16x16, so the lines below it have to tell. */
function smallRuns({ lines, at, context, declaredSize }: Place): Token[][] | undefined {
  const line = lines.at(at);
  if (line.kind !== 'cells' && line.kind !== 'text') return undefined;
  const cells = declaredSize ? declaredSize ** 2 : line.symbols.length === 36 ? 36 : SMALLEST;
  if (line.text.length < cells) return undefined;
  const runsIn = ({ text, symbols, kind }: Line): Token[][] => {
    const words = wordsIn(text).filter((word) => word.text.length === cells);
    const runs = words.map(({ start, end }) => symbolsIn(text, start, end));
    const all =
      runs.length === 0 && kind === 'cells' && symbols.length === cells ? [[...symbols]] : runs;
    return all.filter((run) => run.every((cell) => couldBeCell(cell.text, Math.sqrt(cells))));
  };
  const runs = runsIn(line);
  if (runs.length === 0) return undefined;
  const repeats = (run: readonly Token[]): boolean => {
    const digits = run.filter(({ text }) => !isBlank(text)).map(({ text }) => text);
    return new Set(digits).size < digits.length;
  };
  if (declaredSize || context.list?.size === Math.sqrt(cells)) return runs;
  if (cells > SMALLEST)
    return lines.at(at + 1).symbols.length === cells && runsIn(lines.at(at + 1)).length === 0
      ? undefined
      : runs;
  let [rows, repeating, high] = [0, 0, 0];
  for (let next = at; rows <= SMALLEST && next < at + SMALLEST * 3; next++) {
    const other = lines.at(next);
    if (isGap(other)) continue;
    const [run] = runsIn(other) as (Token[] | undefined)[];
    if (
      !run &&
      (other.kind !== 'cells' ||
        (other.widths.words !== cells && Math.abs(other.symbols.length - cells) > 1))
    )
      break;
    rows++;
    if (!run) high++;
    else if (repeats(run)) repeating++;
  }
  const isLarge = high * 2 >= rows || (rows >= SMALLEST - 1 && repeating * 2 < rows);
  return isLarge || (repeating === 0 && line.kind === 'text') ? undefined : runs;
}

/** What stands where the list has its solutions is one, however little is left of it. */
function withBrokenSolution(
  place: Place,
  runs: readonly (readonly Token[])[],
): readonly (readonly Token[])[] {
  const { text } = place.lines.at(place.at);
  if (runs.length !== 1 || runs[0].length === 0) return runs;
  const [{ start }, { end }] = [runs[0][0], runs[0][runs[0].length - 1]];
  const number = AS_NUMBER.exec(text);
  if (number) {
    const cells = symbolsIn(text, number.index, number.index + number[0].length);
    return number.index < start ? [cells, runs[0]] : [runs[0], cells];
  }
  const next = /^["']?\s*[,;|\s]\s*["']?([^\s,;|"']+)/.exec(text.slice(end));
  if (!next || listAround(place)?.runs !== 2) return runs;
  const cells = symbolsIn(text, end + next[0].length - next[1].length, end + next[0].length);
  const isCells = countStrange(cells) * 2 < cells.length || cells.length >= MIN_RUN;
  // Some lists write 0 or -1 where they have no solution.
  return isCells && !isDecimal(next[1]) && !/^(?:0|-1?)$/.test(next[1]) ? [runs[0], cells] : runs;
}

/** The index of the next line with puzzles, if only titles and empty lines are before it. */
function nextRunAt({ lines, at }: Place): number | undefined {
  for (let next = at + 1; next <= at + 1 + MAX_GAP; next++) {
    if (lines.at(next).kind === 'run') return next;
    if (!isGap(lines.at(next)) && lines.at(next).kind !== 'text') break;
  }
  return undefined;
}

/** The shape of the list above, or else of the one below. */
function listAround(place: Place): ListShape | undefined {
  if (place.context.list) return place.context.list;
  const at = nextRunAt(place);
  if (at === undefined) return undefined;
  const line = place.lines.at(at);
  const runs = runsOf(line) ?? [];
  const size = exactSize(runs[0]);
  return size
    ? shapeOf(
        line,
        runs.map((run) => cutRun(line.body, run, size, false)),
      )
    : undefined;
}

/** A line that is no puzzle by itself, and has the shape of those around it or of their start. */
export function brokenRun(place: Place): Segment | undefined {
  const line = place.lines.at(place.at);
  const list = listAround(place);
  const number = AS_NUMBER.exec(line.text);
  const isField =
    number && /^["']?\s*(?:[,;\t]|$)/.test(line.text.slice(number.index + number[0].length));
  if (number && isField && line.kind !== 'comment' && (list || !/\p{L}{3} /u.test(line.text)))
    return segmentOf(place, [symbolsIn(line.text, number.index, number.index + number[0].length)]);
  const cells = line.isValue ? brokenValue(place, list) : list && brokenLine(place, list);
  if (cells) return segmentOf(place, [cells], place.declaredSize ?? list?.size ?? CLASSIC_SIZE);
  const isLone =
    line.kind === 'cells' &&
    line.symbols.length >= MIN_LONE_CUT &&
    countStrange(line.symbols) === 0;
  const isEven =
    new Set(
      wordsIn(line.text)
        .slice(0, -1)
        .map(({ text }) => text.length),
    ).size <= 1;
  return isLone && isEven ? segmentOf(place, [line.symbols]) : undefined;
}

const PUZZLE_KEY = /^(?:puzzle|quiz|givens|sudoku|solution)$/;

/** In an object, the key tells whether a string is meant as a grid. */
function brokenValue(place: Place, list: ListShape | undefined): readonly Token[] | undefined {
  const { lines, at } = place;
  const { kind, symbols } = lines.at(at);
  const key = at > 0 ? lines.at(at - 1).name : undefined;
  if (key === undefined) return list && brokenLine(place, list);
  if (key === list?.key) return symbols;
  const isCells = kind === 'cells' || symbols.length >= MIN_RUN;
  return PUZZLE_KEY.test(key) && isCells && (symbols.length > 4 || key === 'solution' || list)
    ? symbols
    : undefined;
}

function brokenLine(place: Place, list: ListShape): readonly Token[] | undefined {
  const { lines, at, context } = place;
  const line = lines.at(at);
  const whole = list.size ** 2;
  const next = nextRunAt(place);
  const isAmong = context.list !== undefined && next !== undefined;
  if (line.kind === 'comment') {
    const all = symbolsIn(line.whole.text);
    const isFirstCellHit = all.length === whole && countStrange(all) * 2 < whole;
    return isFirstCellHit && wordsIn(line.whole.text).length === (list.isCompact ? 1 : whole)
      ? all
      : undefined;
  }
  if (line.kind === 'rule' || line.kind === 'hollow')
    return isAmong && line.symbols.every(({ text }) => text === list.blank)
      ? line.symbols
      : undefined;
  const { text } = line.whole;
  const parts = list.delimiter ? splitFields(text, list.delimiter) : wordsIn(text);
  const part = parts.at(list.before);
  if (!part)
    return isAmong && list.delimiter && parts.length > 1 && /\d/.test(text) ? [] : undefined;
  const cells = symbolsIn(text, part.start, list.isCompact ? part.end : text.length);
  const strange = countStrange(cells);
  if (list.isCompact && part.text.length * 4 >= whole * 3 && whole > SMALLEST) return cells;
  // A separator or a comment marker among the cells has broken the run into words.
  const rest = symbolsIn(text, part.start);
  if (rest.length * 4 >= whole * 3 && countStrange(rest) * 3 < rest.length) return rest;
  if (list.size > CLASSIC_SIZE && cells.length >= MIN_RUN) return cells;
  if (
    list.delimiter &&
    isAmong &&
    parts.length > Math.max(1, list.before) &&
    /\d/.test(text) &&
    parts.length >= list.before + list.runs
  )
    return cells;
  const isSound = (cell: Token): boolean =>
    couldBeCell(cell.text, Math.max(list.size, CLASSIC_SIZE));
  const isCells =
    cells.length === whole
      ? strange * 2 < whole || isAmong
      : cells.length > 0 && cells.every(isSound) && (strange === 0 || /[.\d]/.test(part.text));
  if (!isCells || (list.isCompact && rest.length > cells.length && cells.length < MIN_LONE_CUT))
    return undefined;
  const isTouching =
    next === at + 1 || (context.list && !context.list.isApart && at === place.free);
  const written = text.slice(part.start).trim();
  if (!COUNT.test(written) && !isDecimal(written))
    return isTouching || next !== undefined || cells.length >= CLASSIC_SIZE ? cells : undefined;
  // A number is the start of a puzzle only between two, and where no others have one beside them.
  if (!isAmong || Math.abs(part.start - list.column) > 1) return undefined;
  return list.hasNumbers || isNumber(lines.at(next + 1)) ? undefined : cells;
}

export function isNumber({ text }: Line): boolean {
  return COUNT.test(text.trim()) || isDecimal(text);
}
