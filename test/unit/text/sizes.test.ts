import assert from 'node:assert/strict';
import fc from 'fast-check';
import { findErrors } from '../../../src/language/checking/errors';
import { toLine } from '../../../src/model/digits';
import { range, shapeOf } from '../../../src/model/shape';
import { readText } from '../../../src/text/reader';
import { holds } from '../../support/property';
import { PUZZLE, rowsOf, SOLUTION } from '../../support/samples';
import { anyWritten } from '../../support/written-grids';
import { messageOf, reads, text } from './support';

/** A sound grid with a third of its cells blank. */
function rowsOfSize(size: number) {
  const { boxRows, boxColumns } = shapeOf(size);
  return range(size).map((row) =>
    range(size).map((column) => {
      const shift = (row % boxRows) * boxColumns + Math.floor(row / boxRows);
      return (row * 2 + column * column) % 3 === 1 ? 0 : ((shift + column) % size) + 1;
    }),
  );
}

const letter = (digit: number) => (digit ? digit.toString(36).toUpperCase() : '.');
const alone = (digit: number) => (digit ? (digit + 9).toString(36) : '.');
const compact = (rows: number[][], spell = letter) => rows.map((row) => row.map(spell).join(''));
const shapeIn = (source: string) => {
  const [{ position, assumesBoxes }] = readText(source);
  const { boxRows, boxColumns } = position.rules.shape;
  return `${boxRows}x${boxColumns}${assumesBoxes ? '?' : ''}`;
};

describe('the reader, on 9x9s whose blanks are spaces', () => {
  const inSpaces = (line: string) => rowsOf(line.replaceAll('.', ' ')).join('\n');
  const linesIn = (source: string) =>
    readText(source).map(({ position }) => toLine(position.givens));

  it('takes no empty column for the gap of a smaller grid', () => {
    const line =
      '.....5...34.7..6....7...4.15.3..6..26..1.7..51..5..3.64.8...7....5..2.64...6.....';
    assert.deepEqual(linesIn(`${inSpaces(PUZZLE)}\n\n${inSpaces(line)}\n`), [PUZZLE, line]);
  });

  it('takes no six rows of a sparse, trimmed grid for a 6x6', () => {
    const uneven = ['     5', '2  6', '', '', '  3 4', '    1', ' 6', '4    1', ''];
    const sparse = ['', ' 5', '  3', '    4', '', '   2', '2', ' 36', ''];
    for (const rows of [uneven, sparse]) {
      const line = rows.map((row) => row.padEnd(9).replaceAll(' ', '.')).join('');
      assert.deepEqual(linesIn(`${rows.join('\n')}\n`), [line]);
    }
  });

  it('reads a collection whole, however few its clues', () => {
    const sparse = fc
      .uniqueArray(fc.nat(80), { minLength: 2, maxLength: 30 })
      .map((kept) =>
        [...SOLUTION].map((digit, cell) => (kept.includes(cell) ? digit : '.')).join(''),
      );
    const lines = fc.array(fc.oneof(sparse, fc.constant(SOLUTION)), { minLength: 1, maxLength: 3 });
    holds(
      fc.property(lines, (all) => {
        assert.deepEqual(linesIn(`${all.map(inSpaces).join('\n\n')}\n`), all);
      }),
      500,
    );
  });
});

describe('the reader, on other sizes', () => {
  for (const size of [4, 6, 8, 10, 12, 16, 25]) {
    const rows = rowsOfSize(size);
    const line = toLine(rows.flat());
    const layouts = [
      rows.map((row) => row.join(' ')),
      rows.map((row) => row.map((digit) => String(digit || '.').padStart(2)).join(' ')),
      rows.map((row) => row.map((digit) => digit || '').join(',')),
      compact(rows),
      compact(rows, alone),
      rows.map((row) => `[${row.join(', ')}],`),
    ];
    it(`reads a ${size}x${size} in every layout, also among others`, () => {
      for (const lines of [...layouts, [line], [rows.flat().join(' ')], [JSON.stringify(rows)]]) {
        reads(text(lines), line);
        reads(
          text(PUZZLE, '', lines, '', '# Again', lines, '', PUZZLE),
          PUZZLE,
          line,
          line,
          PUZZLE,
        );
      }
    });
    it(`reads a long run of ruled ${size}x${size}s that touch`, () => {
      const { boxRows } = shapeOf(size);
      const ruled = layouts[0].flatMap((row, at) =>
        at > 0 && at % boxRows === 0 ? ['-+-'.repeat(size), row] : row,
      );
      const many = range(Math.ceil(60 / size));
      reads(text(...many.map(() => ruled)), ...many.map(() => line));
    });
    it(`reports a damaged ${size}x${size} as one`, () => {
      for (const lines of layouts) {
        if (size !== 10) reads(text(lines.toSpliced(2, 1)), `${size - 1} row-count`);
        assert.match(
          messageOf(text(lines.with(2, lines[2].replace(/\w+/, '$&$&,7,7')))),
          new RegExp(`${size}|not one of`),
        );
      }
    });
  }

  it('takes no column of a 10x10 for labels, though its first cells count', () => {
    const bands = [
      ['4.8162A379', '.397.645.8'],
      ['.41.35.A67', '8A76539..1'],
      ['.8634A7..2', '7..5A..83.'],
      ['36.91.5..A', '.2...13694'],
      ['213A9.67.5', '675.8..1A3'],
    ];
    const spaced = bands.map((band) => [...band.map((row) => [...row].join(' ')), '']);
    reads(text(...spaced), bands.flat().join(''));
  });

  it("keeps the text's own symbols", () => {
    const rows = rowsOfSize(16);
    const spellings = [
      letter,
      alone,
      (digit: number) => (digit ? (digit - 1).toString(16) : '-'),
      (digit: number) => `${digit} `.padStart(3, '0'),
    ];
    for (const spell of spellings) {
      const [{ position }] = readText(text(compact(rows, spell)));
      assert.deepEqual(position.givens, rows.flat());
      assert.deepEqual(
        position.symbols.slice(1, 17),
        range(16).map((at) => spell(at + 1).trim()),
      );
    }
  });

  it('takes the boxes that are drawn, headed or declared', () => {
    const rows = compact(rowsOfSize(6));
    assert.equal(shapeIn(text(rows)), '2x3?');
    assert.equal(shapeIn(text(rows.map((row) => row.match(/../g)!.join('|')))), '3x2');
    assert.equal(shapeIn(text(rows.toSpliced(3, 0, ''))), '3x2');
    assert.equal(shapeIn(text('3x2', rows)), '3x2');
    assert.equal(shapeIn(text(rows, '[Rules]', 'boxes 3x2')), '3x2');
  });

  it('reads a large grid whose blanks are spaces, though its letters look like words', () => {
    const rows = compact(rowsOfSize(16));
    const source = text(rows.map((row) => row.replaceAll('.', ' ')));
    reads(source, rows.join(''));
  });

  it('asks a prime size for its regions', () =>
    reads(text('12...', '.....', '..3..', '.....', '....5'), '1 bad-rule'));

  it('gives one error to a grid beyond 25x25', () => {
    const rows = rowsOfSize(36);
    for (const source of [
      text(rows.map((row) => row.join(' '))),
      JSON.stringify(rows),
      rows.flat().join(','),
    ])
      reads(source, '1 unsupported');
  });

  it('takes no spare row of a small grid for its title', () => {
    const grid = ['. . | 4 .', '. 1 | . .', '----+----', '. . | 3 .', '. 3 | . .'];
    const line = '..4..1....3..3..';
    reads(text(grid[0], grid, '', grid, '', grid), '6 row-count', line, line);
  });

  it('passes no 9x9 as a sound grid of another size, whatever rows and columns it lacks or has twice', () => {
    const anyChange = fc.tuple(fc.nat(20), fc.constantFrom('drop', 'twice', 'shorten', 'lengthen'));
    holds(
      fc.property(anyWritten(), fc.array(anyChange, { maxLength: 2 }), ({ lines }, changes) => {
        const changed = changes.reduce((all, [pick, change]) => {
          const at = pick % all.length;
          if (change === 'drop') return all.length > 1 ? all.toSpliced(at, 1) : all;
          if (change === 'twice') return all.toSpliced(at, 0, all[at]);
          return all.map((line) => (change === 'shorten' ? line.slice(0, -1) : `${line}5`));
        }, lines);
        // Without a row, a column and any 9, it is an 8x8.
        fc.pre(changed.some((line) => line.includes('9')));
        for (const { position } of readText(text(changed)).filter(
          (one) => findErrors(one).length === 0,
        ))
          assert.equal(position.rules.shape.size, 9, text(changed));
      }),
      300,
    );
  });
});
