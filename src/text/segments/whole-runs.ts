/** One-line puzzles that can be recognised without their neighbours, even if they are damaged. */
import { CLASSIC_SIZE, unreadableCut } from '../grids/cut';
import { savedAsNumber } from '../grids/faults';
import { isData } from '../grids/grid';
import { cutBareRun, cutRun, exactSize, nearestSize, spanOfRun } from '../grids/one-line';
import { splitFields } from '../lines/fields';
import { CLASSIC_CELLS, MIN_RUN } from '../lines/runs';
import { countStrange, isBlank, isDecimal, symbolsIn, type Token } from '../lines/tokens';
import { listAround, runsAt } from './list-shape';
import type { LinePlace, Segment } from './segment';
import { LEAST_GIVEN } from './size';

type Run = readonly Token[];

/**
 * A grid that a spreadsheet turned into a number, such as `5.3007E+80`. Each leading blank lowers
 * the exponent, so any from 40 up counts.
 */
const AS_NUMBER = /(?<![\w.])\d(?:[.,]\d+)?[eE]\+?[4-8]\d(?=["']?\s*(?:[,;\t]|$))/;
/** What some lists write where they have no solution. */
const NO_SOLUTION = /^(?:0|-1?)$/;

export function wholeRuns(place: LinePlace): Segment | undefined {
  const { lines, at, declaredSize = CLASSIC_SIZE } = place;
  const line = lines.at(at);
  if (line.kind === 'run' && !line.runs && declaredSize === CLASSIC_SIZE)
    return { first: at, end: at + 1, cuts: [cutBareRun(line)], line };
  if (line.kind === 'comment' || line.kind === 'rule') return undefined;
  const runs = runsAt(place, at);
  return runs && segmentOfRuns(place, withBrokenSolution(place, withBrokenPuzzle(place, runs)));
}

/** A field that was a grid until a spreadsheet made a number of it. */
export function numberIn(text: string): Run | undefined {
  const number = AS_NUMBER.exec(text);
  return number ? symbolsIn(text, number.index, number.index + number[0].length) : undefined;
}

export function segmentOfRuns(place: LinePlace, runs: readonly Run[], size?: number): Segment {
  const { lines, at } = place;
  const line = lines.at(at);
  const { whole } = line;
  // A bracket in a label beside the puzzle does not make it data; one around it does.
  const isEnclosed = /["'[{(>]\s*$/.test(line.text.slice(0, runs[0].at(0)?.start));
  const foreign = line.isValue === true || (isEnclosed && isData(line));
  const usual = size ?? sizeOf(place, runs[0]);
  const cuts = runs.map((run) => {
    const isNumber =
      run.length < MIN_RUN && numberIn(whole.text)?.[0].start === (run.at(0)?.start ?? -1);
    if (isNumber) return unreadableCut(savedAsNumber(spanOfRun(whole, run)));
    return cutRun(whole, run, usual, foreign);
  });
  return { first: at, end: at + 1, cuts, line };
}

/** A short line in a list is a cut-off puzzle of the list's size, even if it has 16 or 36 cells. */
function sizeOf(place: LinePlace, run: Run): number {
  const { at, context, declaredSize } = place;
  const { list } = context;
  if (declaredSize) return declaredSize;
  const exact = exactSize(run);
  if (exact === CLASSIC_SIZE) return exact;
  const next = runsAt(place, at + 1)?.[0];
  const below = next && exactSize(next);
  if (exact === undefined) return list?.size ?? below ?? nearestSize(run);
  // After an empty line it may really be a smaller puzzle, but only if it has enough clues for one.
  const isSparse = run.filter(({ text }) => !isBlank(text)).length < run.length * LEAST_GIVEN;
  if (isSparse && run.length < CLASSIC_CELLS)
    return Math.max(exact, listAround(place)?.size ?? exact);
  return Math.max(exact, (list?.isApart ? undefined : list?.size) ?? below ?? exact);
}

/**
 * In a list of `puzzle,solution` lines, keeps a damaged puzzle beside its solution. Otherwise the
 * solution alone would be read as a solved puzzle.
 */
function withBrokenPuzzle(place: LinePlace, runs: readonly Run[]): readonly Run[] {
  const { text } = place.lines.at(place.at);
  const start = runs[0].at(0)?.start ?? 0;
  if (runs.length > 1 || start === 0 || numberIn(text)) return runs;
  const list = listAround(place);
  if (list?.runs !== 2 || list.delimiter === undefined) return runs;
  const field = splitFields(text, list.delimiter).at(list.before);
  if (!field || field.end >= start) return runs;
  return [symbolsIn(text, field.start, field.end), runs[0]];
}

/** In a list of `puzzle,solution` lines, the second field is a solution, however damaged it is. */
function withBrokenSolution(place: LinePlace, runs: readonly Run[]): readonly Run[] {
  const { text } = place.lines.at(place.at);
  const [run] = runs;
  if (runs.length > 1 || run.length === 0) return runs;
  const number = numberIn(text);
  if (number) return number[0].start < run[0].start ? [number, run] : [run, number];
  const { end } = run[run.length - 1];
  const next = /^(["']?\s*[,;|\s]\s*["']?)([^\s,;|"']+)/.exec(text.slice(end));
  if (!next || isDecimal(next[2]) || NO_SOLUTION.test(next[2]) || listAround(place)?.runs !== 2)
    return runs;
  const cells = symbolsIn(text, end + next[1].length, end + next[0].length);
  return countStrange(cells) * 2 < cells.length || cells.length >= MIN_RUN ? [run, cells] : runs;
}
