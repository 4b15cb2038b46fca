import { startOf } from '../../model/position';
import { cutBareRun } from '../grids/one-line';
import type { Line } from '../lines/line';
import { countChar } from '../lines/tokens';
import type { LineWindow } from '../lines/window';
import type { Puzzle } from '../puzzle';
import { BARE_LIST } from '../segments/list-shape';
import type { Block } from './block';
import type { Carried } from './context';
import type { LineRole } from './ledger';

const NONE: readonly never[] = [];
const ONE_PUZZLE: readonly LineRole[] = ['puzzle'];

/**
 * A fast path for large collections, whose lines are 81 digits and dots and nothing else. Between
 * two such lines there are no titles or sections to look for, which saves a third of the time.
 */
export function readBareLine(lines: LineWindow, context: Carried): Block | undefined {
  const first = lines.at(0);
  if (context.list !== BARE_LIST || context.governing || context.records) return undefined;
  if (!isBare(first) || !isBare(lines.at(1))) return undefined;
  const { grid } = cutBareRun(first);
  const { line } = first.body;
  const puzzle: Puzzle = {
    form: 'plain',
    line,
    firstLine: line,
    lastLine: line,
    extent: { first: line, last: line },
    title: undefined,
    author: undefined,
    titleSpan: undefined,
    fields: undefined,
    record: undefined,
    problems: NONE,
    doubts: NONE,
    notices: NONE,
    position: startOf(grid.digits),
    rulesText: undefined,
    inherited: undefined,
    assumesBoxes: undefined,
    givensText: grid,
    stateText: undefined,
    marksText: undefined,
    coloursText: undefined,
    solutionText: undefined,
  };
  return { puzzles: [puzzle], roles: ONE_PUZZLE, nextLine: line + 1, context };
}

/** Rules out a region map, which has no dots and repeats its first symbol beside or below it. */
function isBare({ kind, runs, isValue, text, body }: Line): boolean {
  if (kind !== 'run' || runs || isValue || body.start > 0 || body.pieces) return false;
  return (
    text.includes('.') ||
    (text[0] !== text[1] && text[0] !== text[9]) ||
    countChar(text, text[0]) !== 9
  );
}
