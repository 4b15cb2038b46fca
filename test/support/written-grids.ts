// Writes grids the way people do, with no help from the product's own writer.
import fc from 'fast-check';
import { rowsOf, SOLUTION } from './samples';

/** 81 characters with `.` for a blank: part of a solved grid whose digits are renamed. */
export const anyPuzzle = fc
  .tuple(
    fc.shuffledSubarray([...'123456789'], { minLength: 9 }),
    fc.array(fc.nat(99), { minLength: 81, maxLength: 81 }),
    fc.integer({ min: 20, max: 85 }),
    fc.subarray([0, 1, 2, 3, 4, 5, 6, 7, 8], { maxLength: 2 }),
  )
  .map(([names, dice, density, emptyRows]) =>
    [...SOLUTION]
      .map((digit, cell) => {
        const isBlank =
          (dice[cell] + cell * 37) % 100 >= density || emptyRows.includes(Math.floor(cell / 9));
        return isBlank ? '.' : names[Number(digit) - 1];
      })
      .join(''),
  );

interface Style {
  /** Writes one row from its nine cells. */
  row(cells: string[], index: number): string;
  blanks: string[];
  top?: string;
  bottom?: string;
  betweenBands?: string;
  betweenRows?: string;
  /** All rows go on one line, with this between them. */
  joinedBy?: string;
  /** It is data, with no room for a comment between its rows, and is never rewritten. */
  data?: boolean;
}

const WRITTEN = [...'.0_*xX?·'];
const ANY = [...WRITTEN, '-'];
const boxes = (cells: string[], inner: string, outer: string) =>
  [0, 3, 6].map((at) => cells.slice(at, at < 6 ? at + 3 : undefined).join(inner)).join(outer);
const framed = (rule: string) => ({ top: rule, betweenBands: rule, bottom: rule });

export const STYLES: Record<string, Style> = {
  compact: { row: (cells) => cells.join(''), blanks: ANY },
  spaced: { row: (cells) => cells.join(' '), blanks: ANY },
  indented: { row: (cells) => `    ${cells.join('\u00a0')} `, blanks: ANY },
  bands: { row: (cells) => boxes(cells, ' ', '   '), blanks: ANY, betweenBands: '' },
  airy: { row: (cells) => cells.join('  '), blanks: ANY, betweenRows: '', betweenBands: '' },
  ruled: {
    row: (cells) => boxes(cells, ' ', ' | '),
    blanks: ANY,
    betweenBands: '------+-------+------',
  },
  framed: {
    row: (cells) => `!${boxes(cells, '', '!')}!`,
    blanks: [...ANY, ' '],
    ...framed('+---+---+---+'),
  },
  boxDrawn: {
    row: (cells) => `│ ${boxes(cells, ' ', ' │ ')} │`,
    blanks: [...ANY, ' '],
    ...framed('├───────┼───────┼───────┤'),
  },
  table: {
    row: (cells) => `| ${cells.join(' | ')} |`,
    blanks: [...ANY, ' '],
    ...framed('+===+===+===+'),
    betweenRows: '+---+---+---+',
  },
  labelled: {
    row: (cells, index) => `${'ABCDEFGHI'[index]} | ${cells.join(' ')}`,
    blanks: WRITTEN,
    top: '    1 2 3 4 5 6 7 8 9',
  },
  numbered: { row: (cells, index) => `${index + 1}: ${cells.join('')}`, blanks: WRITTEN },
  commas: { row: (cells) => cells.join(','), blanks: [...ANY, '', ' '] },
  semicolons: { row: (cells) => cells.join(';'), blanks: [...ANY, ''] },
  tabs: { row: (cells) => cells.join('\t'), blanks: [...ANY, ''] },
  trailingComma: { row: (cells) => `${cells.join(', ')},`, blanks: ANY },
  hyphens: { row: (cells) => cells.join('-'), blanks: ['0', '.'] },
  spaces: { row: (cells) => cells.join(''), blanks: [' '] },
  line: { row: (cells) => cells.join(''), blanks: ANY, joinedBy: '' },
  lineOfRows: { row: (cells) => cells.join(''), blanks: ANY, joinedBy: ' ' },
  lineOfFields: { row: (cells) => cells.join(','), blanks: [...ANY, ''], joinedBy: ',' },
  json: {
    row: (cells) => `  [${cells.join(', ')}],`,
    blanks: ['0', 'null', '""', '"."'],
    top: 'grid = [',
    bottom: ']',
    data: true,
  },
  jsonTall: {
    row: (cells) => `[\n${cells.join(',\n')}\n],`,
    blanks: ['0', 'null'],
    top: '[',
    bottom: ']',
    data: true,
  },
  jsonFlat: {
    row: (cells) => `[${cells.join(',')}]`,
    blanks: ['0', 'null'],
    joinedBy: ',',
    data: true,
  },
};

export interface Written {
  style: string;
  blank: string;
  puzzle: string;
  lines: string[];
}

export function write(
  puzzle: string,
  style: string,
  blank: string,
  editRow: (cells: string[], row: number) => string[] = (cells) => cells,
) {
  const { row, top, bottom, betweenBands, betweenRows, joinedBy } = STYLES[style];
  const rows = rowsOf(puzzle).map((text, index) =>
    row(
      editRow(
        [...text].map((char) => (char === '.' ? blank : char)),
        index,
      ),
      index,
    ),
  );
  if (joinedBy !== undefined) return [rows.join(joinedBy)];
  const gapAfter = (index: number) =>
    index === 8 ? bottom : index % 3 === 2 ? betweenBands : betweenRows;
  return [top, ...rows.flatMap((text, index) => [...text.split('\n'), gapAfter(index)])].filter(
    (line) => line !== undefined,
  );
}

export function anyWritten(styles = Object.keys(STYLES)): fc.Arbitrary<Written> {
  return fc.tuple(anyPuzzle, fc.constantFrom(...styles), fc.nat()).map(([puzzle, style, pick]) => {
    const { blanks } = STYLES[style];
    const blank = blanks[pick % blanks.length];
    return { style, blank, puzzle, lines: write(puzzle, style, blank) };
  });
}

export const anyCaption = fc.constantFrom(
  '# 17 clues, 2024-05-06',
  '// 123456789',
  '; rated 7.2',
  '% 1 2 3',
  'Grid 01',
  'Easy:',
);
export const anyLineEnding = fc.constantFrom('\n', '\r\n', '\r');

const FRAGMENTS = [
  '',
  '',
  '[Puzzle]',
  '[State]',
  '[PencilMarks]',
  '[Notes]',
  '---------',
  ',,,,,,,,',
  '[',
  ']',
  '4,',
  '7',
  'I001',
  '<game',
  'data="1"/>',
];

/** Lines from grids, captions and fragments of other formats, in no sensible order. */
export const anyJumble = fc
  .array(
    fc.oneof(
      anyWritten().map(({ lines }) => lines),
      fc.tuple(anyWritten(), fc.nat(12)).map(([{ lines }, count]) => lines.slice(0, count)),
      anyCaption.map((caption) => [caption]),
      fc.array(fc.constantFrom(...FRAGMENTS), { maxLength: 3 }),
    ),
    { maxLength: 8 },
  )
  .map((parts) => parts.flat());
