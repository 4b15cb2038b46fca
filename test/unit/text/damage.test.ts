import assert from 'node:assert/strict';
import fc from 'fast-check';
import { toLine } from '../../../src/model/digits';
import { readText } from '../../../src/text/reader';
import { holds } from '../../support/property';
import { OTHER, PUZZLE, rowsOf, SOLUTION } from '../../support/samples';
import { anyPuzzle, STYLES, write } from '../../support/written-grids';
import { reads, text } from './support';

const WRONG = [...'aBlOoZ#%@&$=+~é'];
const anyDamage = fc.oneof(
  fc.record({
    kind: fc.constant('typos' as const),
    columns: fc.shuffledSubarray([0, 1, 2, 3, 4, 5, 6, 7, 8], { minLength: 1 }),
    chars: fc.array(fc.constantFrom(...WRONG), { minLength: 9, maxLength: 9 }),
  }),
  fc.record({ kind: fc.constant('cut' as const), cells: fc.integer({ min: 1, max: 8 }) }),
  fc.record({ kind: fc.constant('drop' as const) }),
);
type Damage = typeof anyDamage extends fc.Arbitrary<infer T> ? T : never;

const MARK = '\u0000';

function damaged(puzzle: string, style: string, blank: string, row: number, damage: Damage) {
  if (damage.kind === 'typos') {
    return write(puzzle, style, blank, (cells, at) =>
      cells.map((cell, column) =>
        at === row && damage.columns.includes(column) ? damage.chars[column] : cell,
      ),
    );
  }
  const mark = (column: number) =>
    write(puzzle, style, blank, (cells, at) =>
      at === row ? cells.with(column, cells[column] + MARK) : cells,
    );
  if (damage.kind === 'cut') return mark(damage.cells - 1).map((line) => line.split(MARK)[0]);
  const { joinedBy, row: writeRow } = STYLES[style];
  if (joinedBy !== undefined)
    return write(puzzle, style, blank, (cells, at) => (at === row ? [] : cells));
  const lines = mark(0);
  const height = writeRow([...'123456789'], 0).split('\n').length;
  const first = lines.findIndex((line) => line.includes(MARK)) - Number(height > 1);
  return lines.toSpliced(first, height);
}

describe('the reader, on a collection with one damaged puzzle', () => {
  for (const [style, { blanks, joinedBy, data }] of Object.entries(STYLES)) {
    it(`reports that puzzle and reads the others, in the style ${style}`, () => {
      const dividers = [[''], ['', '# Next'], ['Grid 02'], ...(joinedBy === undefined ? [] : [[]])];
      holds(
        fc.property(
          fc.array(anyPuzzle, { minLength: 3, maxLength: 3 }),
          fc.constantFrom(...blanks),
          fc.constantFrom(...dividers),
          fc.nat(2),
          fc.nat(8),
          anyDamage,
          (puzzles, blank, divider, victim, row, damage) => {
            // Where spaces are blanks, a row that is cut short or lost reads as one that is empty.
            fc.pre(
              blank !== ' ' ||
                damage.kind === 'typos' ||
                (damage.kind === 'drop' && style !== 'spaces'),
            );
            // A list with one item on each line has no line to cut.
            fc.pre(style !== 'jsonTall' || damage.kind !== 'cut');
            // An empty first or last row of spaces is an error even in a sound grid, which asks for dots.
            fc.pre(blank !== ' ' || !puzzles.some((one) => /^\.{9}|\.{9}$/.test(one)));
            // Where a blank is an empty field, `7,,#` is a whole row with a comment, and loses no digit.
            const hasMarkerLast = damage.kind === 'typos' && /[#%]/.test(damage.chars[8]);
            fc.pre(!/^[ "]*$/.test(blank) || !hasMarkerLast);
            const parts = puzzles.map((puzzle, at) =>
              at === victim
                ? damaged(puzzle, style, blank, row, damage)
                : write(puzzle, style, blank),
            );
            // At the edge of a list, a short number is a count.
            fc.pre(victim === 1 || !/^[1-9]\d{0,6}$|^\d+\.\d+$/.test(parts[victim].join('')));
            // Strokes alone are a drawn rule, and up to five blanks an ellipsis, unless they touch
            // the list on both sides. People type both on purpose, and neither holds a digit.
            const isAmong = victim === 1 && divider.length === 0;
            fc.pre(
              isAmong ||
                !/^[-_*, ]{1,17}$|^(?:[^\d,]?,?){1,5}$|^0$|^"",/.test(parts[victim].join('')),
            );
            // Where rows are as far apart as grids, only clashes locate a row that is lost.
            fc.pre(style !== 'airy' || divider.join('') !== '' || damage.kind === 'typos');
            const source = parts
              .map((lines) => lines.join('\n'))
              .join(['', ...divider, ''].join('\n'));
            const first = parts.slice(0, victim).flat().length + victim * divider.length;
            const last = first + parts[victim].length - 1;
            const read = readText(source);
            const told = JSON.stringify([
              parts[victim],
              divider,
              first,
              read.map(({ line, problems }) => [line, problems[0]?.message]),
            ]);
            const inside = read.filter(({ line }) => line >= first && line <= last);
            assert.deepEqual(
              read
                .filter((puzzle) => !inside.includes(puzzle))
                .map(({ problems, position }) => problems[0]?.message ?? toLine(position.givens)),
              puzzles.toSpliced(victim, 1),
              told,
            );
            const doubts = read.flatMap((puzzle) => puzzle.notices);
            if (inside.length === 0 && doubts.some(({ span }) => span.line === first)) return;
            // Rows of strokes beside a damaged one may be rules, and then each part gets an error.
            const mayBeSplit = data || '-*_ '.includes(blank);
            assert.ok(inside.length === 1 || (mayBeSplit && inside.length > 0), told);
            for (const { problems } of inside) {
              assert.ok(problems.length > 0, told);
              assert.ok(
                problems.every(({ span }) => span.line >= first && span.line <= last),
                told,
              );
            }
          },
        ),
        150,
      );
    });
  }
});

describe('the reader, on damage that looks like something else', () => {
  const cut = (line: string) => text(PUZZLE, '', OTHER, '', line);
  const rows = (style: string, blank: string) => write(PUZZLE, style, blank);

  it('takes no empty last field for a blank, where blanks are written', () =>
    reads(text(rows('commas', '.').with(0, '4,7,.,9,.,.,.,.,%')), '1 row-length'));

  it('reports a line that was cut short at the end of a loose list', () => {
    for (const line of ['47.9..', '4..1..........3.'])
      reads(cut(line), PUZZLE, OTHER, '5 row-length');
  });

  it('keeps a cut list of rows apart from the next', () => {
    const [whole] = rows('jsonFlat', '0');
    reads(text(whole.slice(0, 22), whole), '1 row-count', '1 row-length', PUZZLE);
    reads(text(whole, '', whole.slice(0, 10)), PUZZLE, '3 row-length');
  });

  it('takes no row of spaces for a comment, and no gap for that row', () => {
    const lines = rows('spaces', ' ').with(1, '% 6  a  5');
    assert.equal(readText(text(lines, '', '# Next', rows('spaces', ' ')))[0].problems.length, 2);
  });

  it('takes no line of fields for a comment because of a typo in its first', () => {
    const [line] = rows('lineOfFields', '');
    reads(text(line, `%${line.slice(1)}`, line), PUZZLE, '2 bad-cell', PUZZLE);
  });

  it('sees no damage in the names of columns under a list', () =>
    reads(text(rows('lineOfFields', '.'), '', rows('labelled', '.')), PUZZLE, PUZZLE));

  it('reads empty rows of spaces among full ones', () => {
    const line = rowsOf(SOLUTION).with(0, '.'.repeat(9)).with(4, '.'.repeat(9)).join('');
    reads(text(write(line, 'spaces', ' ')), line);
  });
});
