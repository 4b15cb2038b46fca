import { CELLS } from '../../model/houses';
import { countOf } from '../../model/words';
import { badCell, cellSpan, marksIn, unreadableGrid } from '../grids/grid';
import { readRun } from '../grids/one-line';
import { spanIn, type Line } from '../lines/line';
import { BAD, digitOf, symbolsIn } from '../lines/symbols';
import type { WrittenGrid } from '../puzzle';

const GAME_DATA = /<game\s[^<>]*>?/g;
const DATA = /\sdata\s?=\s?(["'])/;
const VERSION = /^version: ?(\d+)(?:&#10;|&#xA;|\s)*/i;

/** The grid of each `<game data="…">` on a line of OpenSudoku XML. */
export function readGameElements(line: Line): WrittenGrid[] {
  return [...line.body.matchAll(GAME_DATA)].flatMap(({ 0: tag, index }) => {
    const data = DATA.exec(tag);
    if (!data) return [];
    const from = data.index + data[0].length;
    const to = tag.indexOf(data[1], from);
    return readData(line, index + from, index + (to < 0 ? tag.length : to));
  });
}

function readData(line: Line, start: number, end: number): WrittenGrid {
  const span = spanIn(line, start, end);
  const version = VERSION.exec(line.body.slice(start, end));
  if (version?.[1] === '1') return readSavedGame(line, start + version[0].length, end);
  if (version) {
    const message = `This is OpenSudoku's game format ${version[1]}. Only version 1 is supported.`;
    return unreadableGrid({ code: 'unsupported', message, span });
  }
  const run = symbolsIn(line.body, start, end);
  if (run.length > 0) return readRun(line, run, true);
  return unreadableGrid({
    code: 'row-length',
    message: 'This game has no cells; a puzzle has 81.',
    span,
  });
}

/** 81 times `value|notes|editable|`. */
function readSavedGame(line: Line, start: number, end: number): WrittenGrid {
  const fields = [...line.body.slice(start, end).matchAll(/[^|\s]+/g)];
  const span = spanIn(line, start, end);
  if (fields.length !== 243) {
    const message = `This game has ${countOf(fields.length, 'field')}; 81 cells have 243.`;
    return unreadableGrid({ code: 'row-length', message, span });
  }
  const values = CELLS.map((cell) => {
    const { 0: text, index } = fields[cell * 3];
    return {
      start: start + index,
      end: start + index + text.length,
      digit: text.length === 1 ? digitOf(text) : BAD,
    };
  });
  return {
    dialect: 'line',
    digits: values.map(({ digit }) => Math.max(0, digit)),
    rows: [span],
    lines: [{ line: span.line, role: 'row' }],
    problems: values.flatMap((value, cell) =>
      value.digit === BAD ? badCell(line, value, cell) : [],
    ),
    foreign: true,
    marks: CELLS.map((cell) => marksIn(fields[cell * 3 + 1][0])),
    entries: CELLS.filter((cell) => fields[cell * 3 + 2][0] !== '0'),
    spanOf: (cell) => cellSpan(line, values[cell]),
  };
}
