/** Finds the grids in one field of a record. */
import { CLASSIC_SIZE, type Cut, unreadableCut } from '../grids/cut';
import { savedAsNumber } from '../grids/faults';
import { cutGrid } from '../grids/grid';
import { cutBareRun, cutRun, exactSize, nearestSize } from '../grids/one-line';
import { Line } from '../lines/line';
import { findRuns } from '../lines/runs';
import { type SourceLine, spanOf } from '../lines/source';
import { fieldsIn, isBlank, symbolsIn, type Token } from '../lines/tokens';
import type { Doubt } from '../problem';
import type { Draft } from '../puzzles/draft';
import { isSupported } from '../rules/shape';
import { LEAST_GIVEN } from '../segments/size';
import { numberIn } from '../segments/whole-runs';
import { kindOfField } from './names';
import { type DataField, NOTHING } from './record';

/** Gathers the puzzles in some lines, as if they were a file. */
export type ReadField = (
  lines: readonly SourceLine[],
  size: number | undefined,
) => { drafts: Draft[]; doubts: Doubt[] };

export interface RecordReading {
  readonly readField: ReadField;
  /** The size of the record before. */
  readonly previous?: number;
  readonly isLog?: boolean;
}

export interface Found {
  readonly field: DataField;
  readonly draft: Draft;
  readonly cut: Cut;
  readonly doubts: readonly Doubt[];
}

export function findGrids(
  field: DataField,
  declared: number | undefined,
  reading: RecordReading,
  isForeign: boolean,
): Found[] {
  const { lines, cells, span } = field;
  const [source] = lines as (SourceLine | undefined)[];
  const word = lines.length === 1 && !cells ? source?.text.trim() : undefined;
  if (!source || (word !== undefined && NOTHING.test(word))) return [];
  const isWord = word !== undefined && /^[^\s/:]{1,5000}$/.test(word) && !/^\p{L}+$/u.test(word);
  let cut = field.isSquare && isSupported(lines.length) ? cutOfRows(lines) : undefined;
  if (cells) cut = cutOfCells(cells.source, cells.tokens, declared, reading, isForeign);
  else if (isWord) cut = cutOfWord(source, declared, reading, isForeign);
  if (cut) {
    const isMeant =
      cut.grid.problems.length === 0 ||
      kindOfField(field.name) !== 'puzzle' ||
      !/^\w{0,7}$/.test(word ?? '') ||
      !!cells;
    return isMeant
      ? [
          {
            field,
            cut,
            doubts: [],
            draft: { givens: cut, above: [], first: span.line, last: span.line },
          },
        ]
      : [];
  }
  const { drafts, doubts } = reading.readField(lines, declared);
  return drafts.flatMap((draft) => {
    const { givens } = draft;
    if (!givens) return [];
    const own = { ...givens, grid: { ...givens.grid, foreign: true } };
    return { field, cut: own, doubts, draft: { ...draft, givens: own, line: undefined } };
  });
}

function cutOfRows(sources: readonly SourceLine[]): Cut {
  const rows = sources.map((source) => Object.assign(new Line('cells', source), { isValue: true }));
  const lines = sources.map(({ line }) => ({ line, role: 'row' as const }));
  return cutGrid({ size: rows.length, rows, gaps: [], lines });
}

function cutOfWord(
  source: SourceLine,
  declared: number | undefined,
  reading: RecordReading,
  isForeign: boolean,
): Cut {
  if (
    (declared ?? CLASSIC_SIZE) === CLASSIC_SIZE &&
    /^[\d.]{81}$/.test(source.text) &&
    !source.pieces
  )
    return cutBareRun(Object.assign(new Line('run', source), { isValue: isForeign }));
  if (numberIn(source.text)) return unreadableCut(savedAsNumber(spanOf(source)));
  const tokens =
    findRuns(source.text).at(0) ??
    (source.text.includes(',') ? fieldsIn(source.text, ',') : symbolsIn(source.text));
  return cutOfCells(source, tokens, declared, reading, isForeign);
}

/**
 * Cells with too few clues to be a smaller grid are a cut-off grid of the previous record's size.
 */
function cutOfCells(
  source: SourceLine,
  cells: readonly Token[],
  declared: number | undefined,
  { previous }: RecordReading,
  isForeign: boolean,
): Cut {
  const exact = exactSize(cells);
  const isSparse = cells.filter(({ text }) => !isBlank(text)).length < cells.length * LEAST_GIVEN;
  const isCut = exact !== undefined && isSparse && exact < (previous ?? 0) && exact < CLASSIC_SIZE;
  const side = Math.sqrt(cells.length);
  const size =
    declared ??
    (isCut ? previous : exact) ??
    previous ??
    (isSupported(side) && side > 6 ? side : nearestSize(cells));
  return cutRun(source, cells, size, isForeign);
}
