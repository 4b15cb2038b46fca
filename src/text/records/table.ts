/** CSV and its kin, under a header that names the columns. */
import { MIN_SIZE } from '../../model/shape';
import { findRuns, isSquare, MIN_RUN } from '../lines/runs';
import { join, slice, spanIn, spanOf, type SourceLine } from '../lines/source';
import { countChar, DELIMITERS, wordsIn, type Token } from '../lines/tokens';
import { papa } from './libraries';
import { holdsGrid } from './names';
import type { DataField, DataRecord } from './record';

/** What a header line says about the lines under it. It is plain data. */
export interface Table {
  readonly delimiter: string;
  readonly header: string;
  readonly names: readonly string[];
  /** Where each cell has a column: the first column and the length of each grid. */
  readonly grids?: readonly (readonly [number, number])[];
}

/** A header with a column for each cell needs this many. Fewer could be the labels of one grid. */
const MIN_CELL_COLUMNS = 36;
const MAX_HEADER = 10_000;
const NAME = /^(?:|[^\s\d]\S{0,39}(?: \S{1,20}){0,4})$/;

/** The table that a line would head. Only the line under it can confirm that. */
export function tableHeadedBy(header: string): Table | undefined {
  if (
    header.length > MAX_HEADER ||
    !/[,;\t|]/.test(header) ||
    /^\s*(?:[[{|<]|#\s|\/\/)/.test(header)
  )
    return undefined;
  const hasWord = /\p{L}{2}/u.test(header);
  if (!hasWord && header.length < MIN_CELL_COLUMNS * 2) return undefined;
  const delimiter = DELIMITERS.reduce((a, b) =>
    countChar(header, b) > countChar(header, a) ? b : a,
  );
  const names = (valuesIn(header, delimiter) ?? []).map((name) => name.trim());
  const grids = names.length >= MIN_CELL_COLUMNS ? gridColumns(names) : undefined;
  const isNames = hasWord && names.length > 1 && names.every((name) => NAME.test(name));
  return grids || isNames ? { delimiter, header, names, grids } : undefined;
}

/** Columns of one grid have names that differ only in their numbers, or in a row's letter too. */
function gridColumns(names: readonly string[]): [number, number][] | undefined {
  if (new Set(names).size < names.length) return undefined;
  const patterns = names.map((name) => name.replace(/\d+/g, '0').replace(/^[A-Y]0$/, 'A0'));
  const grids: [number, number][] = [];
  for (let first = 0, end = 1; first < names.length; first = end++) {
    while (patterns[end] === patterns[first]) end++;
    const count = end - first;
    if (count < MIN_SIZE ** 2) continue;
    if (isSquare(count)) grids.push([first, count]);
    else if (isSquare(count / 2)) grids.push([first, count / 2], [first + count / 2, count / 2]);
  }
  return grids.length > 0 ? grids : undefined;
}

export function isFirstRow({ delimiter, names, grids }: Table, text: string): boolean {
  const values = valuesIn(text, delimiter);
  if (grids) return (values?.length ?? 0) * 2 >= names.length;
  // A spreadsheet pads a title such as `Sudoku` with the delimiters of its empty cells.
  const namesGrid =
    names.some(holdsGrid) && names.filter((name) => name === '').length <= 1 && names[1] !== '';
  if (!values) return namesGrid;
  return (
    values.length === names.length &&
    (namesGrid ||
      values.some((value) =>
        value.length < MIN_RUN ? /^[0-4.]{16}$/.test(value) : findRuns(value).length > 0,
      ))
  );
}

/** Whether a line ends the table, because it cannot be one of its rows, even a damaged one. */
export function endsTable({ delimiter }: Table, text: string): boolean {
  if (text.includes(delimiter))
    return /^\s*\[/.test(text) || tableHeadedBy(text)?.names.some(holdsGrid) === true;
  return !text.startsWith('"') && (/\p{L}{3}|^\s*[[{]/u.test(text) || wordsIn(text).length > 1);
}

/** Undefined if a quoted field goes on in the next line. */
function valuesIn(text: string, delimiter: string): string[] | undefined {
  if (!text.includes('"')) return text.split(delimiter);
  const { data, errors } = papa().parse<string[]>(text, { delimiter, newline: '\n' });
  return errors.some(({ code }) => code === 'MissingQuotes') &&
    !errors.some(({ code }) => code === 'InvalidQuotes')
    ? undefined
    : data[0];
}

/** Undefined if the row goes on in the next line. */
export function recordOfRow(table: Table, lines: readonly SourceLine[]): DataRecord | undefined {
  const { delimiter, names, grids = [], header } = table;
  const source = lines.length === 1 ? lines[0] : join(lines, '\n');
  const values = valuesIn(source.text, delimiter);
  if (!values) return undefined;
  let at = 0;
  const tokens = values.map((value): Token => {
    const quotes = Number(source.text[at] === '"');
    const start = at + quotes;
    const end = Math.min(source.text.length, start + value.length + quotes * countChar(value, '"'));
    at = source.text.indexOf(delimiter, end) + 1;
    return { start, end, text: source.text.slice(start, end) };
  });
  const spare = tokens.length - names.length;
  const ofCells = grids.map(([first, count], index): DataField => {
    const cells = tokens.slice(first, first + count + (index === grids.length - 1 ? spare : 0));
    const trimmed = cells.map((cell) => ({ ...cell, text: cell.text.trim() }));
    return {
      name: index ? 'solution' : 'puzzle',
      span: spanOf(source),
      lines: [source],
      cells: { source, tokens: trimmed },
    };
  });
  const others = tokens.flatMap(({ start, end, text }, column): DataField[] => {
    if (
      grids.some(([first, count]) => column >= first && column < first + count + Math.max(0, spare))
    )
      return [];
    let from = start;
    const parts = text
      .split('\n')
      .map((part) => slice(source, from, (from += part.length + 1) - 1));
    return [{ name: names.at(column) ?? '', span: spanIn(source, start, end), lines: parts }];
  });
  return {
    fields: [...ofCells, ...others],
    syntax: {
      kind: 'table',
      text: source.text,
      header: `${header}\n`,
      separator: '\n',
      footer: '\n',
    },
    span: spanOf(lines[0]),
    lastLine: lines[lines.length - 1].line,
  };
}
