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
 * Large collections are lines of 81 digits and dots and nothing else. Between two such lines there
 * is nothing to gather, and not trying saves a third of the time.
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
    solutionText: undefined,
  };
  return { puzzles: [puzzle], roles: ONE_PUZZLE, nextLine: line + 1, context };
}

/** A map of regions has no blank, and starts with a symbol twice or has it again below. */
function isBare({ kind, runs, isValue, text, body }: Line): boolean {
  if (kind !== 'run' || runs || isValue || body.start > 0 || body.pieces) return false;
  return (
    text.includes('.') ||
    (text[0] !== text[1] && text[0] !== text[9]) ||
    countChar(text, text[0]) !== 9
  );
}
