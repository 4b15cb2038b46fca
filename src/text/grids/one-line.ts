import { fromLine } from '../../model/digits';
import { countOf } from '../../model/words';
import { spanIn, type Line } from '../lines/line';
import { BARE_RUN, findRuns } from '../lines/runs';
import { BAD, symbolsIn, type Token } from '../lines/symbols';
import type { Span } from '../problem';
import type { WrittenGrid } from '../puzzle';
import { badCell, cellSpan, isData, unreadableGrid } from './grid';
import { unsupportedSize } from './unsupported';

/** The grids on a line that holds whole puzzles. */
export function readRuns(line: Line): WrittenGrid[] {
  if (BARE_RUN.test(line.body)) return [readBareRun(line)];
  const runs = findRuns(line.body, symbolsIn(line.body));
  // A bracket in a label beside the puzzle does not make it data; one around it does.
  const foreign =
    isData(line) && /["'[{(>]/.test(line.body.slice(0, runs[0][0].start).trimEnd().slice(-1));
  return runs.map((run) => readRun(line, run, foreign));
}

/** Collections are mostly lines like this, so it makes no object for a cell until asked. */
function readBareRun({ line, start, body }: Line): WrittenGrid {
  return {
    dialect: 'line',
    digits: fromLine(body),
    blank: body.includes('.') ? '.' : body.includes('0') ? '0' : undefined,
    rows: [{ line, start, end: start + 81 }],
    lines: [{ line, role: 'row' }],
    problems: [],
    foreign: false,
    spanOf: (cell) => ({ line, start: start + cell, end: start + cell + 1 }),
  };
}

export function readRun(line: Line, run: readonly Token[], foreign: boolean): WrittenGrid {
  const span = spanIn(line, run[0].start, run[run.length - 1].end);
  if (run.length !== 81) return wrongLength(run, span);
  const blank = run.find(({ digit }) => digit === 0);
  return {
    dialect: 'line',
    digits: run.map(({ digit }) => Math.max(0, digit)),
    blank: blank && line.body.slice(blank.start, blank.end),
    rows: [span],
    lines: [{ line: span.line, role: 'row' }],
    problems: run.flatMap((token, cell) => (token.digit === BAD ? badCell(line, token, cell) : [])),
    foreign,
    spanOf: (cell) => cellSpan(line, run[cell]),
  };
}

function wrongLength(run: readonly Token[], span: Span): WrittenGrid {
  const side = Math.sqrt(run.length);
  const fitsSide = [4, 6, 16, 25].includes(side) && run.every(({ digit }) => digit <= side);
  if (fitsSide) return unreadableGrid(unsupportedSize(side, span));
  const message = `This line has ${countOf(run.length, 'cell')}; a puzzle on one line has 81.`;
  return unreadableGrid({ code: 'row-length', message, span });
}
