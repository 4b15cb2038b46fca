/** OpenSudoku's XML: each `<game data="…">` holds 81 digits, or a saved game. */
import { allDigits } from '../../model/bits';
import { blankGrid } from '../../model/digits';
import { range } from '../../model/shape';
import { countOf } from '../../model/words';
import { CLASSIC_SIZE, unreadableCut, type Cut } from '../grids/cut';
import { cellSpan, marksIn } from '../grids/grid';
import { cutRun } from '../grids/one-line';
import { CLASSIC_CELLS } from '../lines/runs';
import { slice, spanOf, type SourceLine } from '../lines/source';
import { symbolsIn, type Token } from '../lines/tokens';

const GAME = /<game\s[^<>]*>?/g;
const DATA = /\sdata\s?=\s?(["'])/;
const VERSION = /^version: ?(\d+)(?:&#10;|&#xA;|\s)*/i;
const LATEST_VERSION = 3;
/** Each cell is `value|notes|editable|`. */
const FIELDS = 3;

export function leavesGameOpen(text: string): boolean {
  return text.lastIndexOf('<game') > text.lastIndexOf('>');
}

export function readOpenSudoku(source: SourceLine): Cut[] | undefined {
  if (!source.text.includes('<game')) return undefined;
  const cuts = [...source.text.matchAll(GAME)].flatMap(({ 0: tag, index }) => {
    const data = DATA.exec(tag);
    if (!data) return [];
    const from = data.index + data[0].length;
    const to = tag.indexOf(data[1], from);
    return readData(slice(source, index + from, index + (to < 0 ? tag.length : to)));
  });
  return cuts.length > 0 ? cuts : undefined;
}

function readData(data: SourceLine): Cut {
  const header = VERSION.exec(data.text);
  if (!header) return cutRun(data, symbolsIn(data.text), CLASSIC_SIZE, true);
  const version = Number(header[1]);
  if (version >= 1 && version <= LATEST_VERSION)
    return readSavedGame(slice(data, header[0].length), version);
  const message = `This is OpenSudoku's game format ${version}. Versions 1 to ${LATEST_VERSION} are supported.`;
  return unreadableCut({ code: 'unsupported', message, span: spanOf(data) });
}

/** Notes are a list of digits in version 1, and later a bit mask. Version 2 doubles some bars. */
function readSavedGame(data: SourceLine, version: number): Cut {
  const fields = [...data.text.matchAll(/[^|\s]+/g)].map(({ 0: text, index }): Token => ({
    start: index,
    end: index + text.length,
    text,
  }));
  const span = spanOf(data);
  if (fields.length !== CLASSIC_CELLS * FIELDS) {
    const message = `This game has ${countOf(fields.length, 'field')}; 81 cells have 243.`;
    return unreadableCut({ code: 'row-length', message, span });
  }
  const cells = range(CLASSIC_CELLS);
  const marksOf = (notes: string): number =>
    version === 1 || /\D/.test(notes) ? marksIn(notes) : Number(notes) & allDigits(CLASSIC_SIZE);
  const values = cells.map((cell) => fields[cell * FIELDS]);
  return {
    size: CLASSIC_SIZE,
    texts: values.map(({ text }) => text),
    grid: {
      dialect: 'line',
      digits: blankGrid(CLASSIC_SIZE),
      rows: [span],
      lines: [{ line: span.line, role: 'row' }],
      problems: [],
      foreign: true,
      marks: cells.map((cell) => marksOf(fields[cell * FIELDS + 1].text)),
      entries: cells.filter((cell) => fields[cell * FIELDS + 2].text !== '0'),
      spanOf: (cell) => cellSpan(data, values[cell]),
    },
  };
}
