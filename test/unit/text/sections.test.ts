import assert from 'node:assert/strict';
import fc from 'fast-check';
import { toLine } from '../../../src/model/digits';
import type { Puzzle } from '../../../src/text/puzzle';
import { LineReader, readText, START_OF_TEXT } from '../../../src/text/reader';
import { snapshot } from '../../support/documents';
import { holds } from '../../support/property';
import { OTHER, PUZZLE, rowsOf, SOLUTION } from '../../support/samples';
import { anyJumble } from '../../support/written-grids';
import { reads, text } from './support';

const ROWS = rowsOf(PUZZLE);
const SMALL = ['1...', '..2.', '.3..', '...4'];
const MAP = ['AAAB', 'CABB', 'CCDB', 'CDDD'];
const CAGES = ['aabb', 'ccdd', '....', '....', 'a=3 b=7', '', 'c=7 d=3'];

const describeRules = ({ position: { rules }, problems, notices }: Puzzle) =>
  [
    ...(rules.regions ? ['regions'] : []),
    ...rules.extras.map(({ kind, number = '' }) => `${kind}${number}`),
    ...[...problems, ...notices].map(({ span, code }) => `${span.line + 1} ${code}`),
  ].join(' ');
const rulesIn = (...parts: (string | string[])[]) => readText(text(...parts)).map(describeRules);

describe('the reader, on sections', () => {
  it('takes those of one puzzle in any order', () => {
    const sections = [
      ['[Rules]', 'diagonal # both'],
      ['[Regions]', ...MAP],
      ['[Cages]', ...CAGES],
      ['[Puzzle]', ...SMALL],
      ['[State]', ...SMALL.with(0, '12..')],
    ];
    holds(
      fc.property(fc.shuffledSubarray(sections, { minLength: 5 }), fc.boolean(), (order, apart) => {
        const puzzles = readText(text(order.flatMap((lines) => (apart ? [...lines, ''] : lines))));
        assert.deepEqual(
          puzzles.map((one) => [
            describeRules(one).split(' ').sort().join(),
            toLine(one.position.grid),
          ]),
          [['cage3,cage3,cage7,cage7,diagonal,regions', '12....2..3.....4']],
        );
      }),
      60,
    );
  });

  it('lets a section above the first grid govern those below, until the next of its name', () => {
    assert.deepEqual(
      rulesIn(
        '[Rules]',
        'x',
        '',
        ROWS,
        '',
        OTHER,
        '[Rules]',
        'windoku',
        PUZZLE,
        OTHER,
        '[Rules]',
        PUZZLE,
      ),
      ['diagonal', 'diagonal', 'windoku', 'windoku', ''],
    );
  });

  it('gives a section below the first grid to the grid above it', () =>
    assert.deepEqual(rulesIn(PUZZLE, OTHER, '[Rules]', 'x', '', ROWS, '[Rules]', 'hyper', PUZZLE), [
      '',
      'diagonal',
      'windoku',
      '',
    ]));

  it('tells an inherited warning once, and leaves no puzzle readable under a bad rule', () => {
    assert.deepEqual(rulesIn('[Rules]', 'unicorn', PUZZLE, OTHER), ['2 unknown-rule', '']);
    assert.deepEqual(
      readText(text('[Rules]', 'unicorn', PUZZLE, OTHER))[1].position.rules.unknown,
      ['unicorn'],
    );
    assert.deepEqual(rulesIn('[Rules]', 'cage 99 r1c1', PUZZLE, OTHER), [
      '2 bad-rule',
      '4 bad-rule',
    ]);
  });

  it('reads killers without a grid, and no other rules without one', () => {
    const killers = readText(text('# One', '[Cages]', CAGES, '', '# Two', '[Cages]', CAGES));
    assert.deepEqual(
      killers.map(({ title, extent, position }) => [title, extent, position.givens.length]),
      [
        ['One', { first: 0, last: 8 }, 16],
        ['Two', { first: 10, last: 18 }, 16],
      ],
    );
    reads(text('[Rules]', 'diagonal'), '1 row-count');
  });

  it('reads a bare map before or after its grid', () => {
    const digits = MAP.map((row) => row.replace(/./g, (char) => String('ABCD'.indexOf(char) + 1)));
    for (const map of [MAP, digits, digits.map((row) => [...row].join(' '))]) {
      assert.deepEqual(rulesIn(map, '', SMALL), ['regions']);
      assert.deepEqual(rulesIn(SMALL, '', map, '', SMALL, '', map), ['regions', 'regions']);
      assert.deepEqual(rulesIn(SMALL, map), ['regions']);
    }
    const boxes = [...PUZZLE]
      .map((_, cell) => Math.floor(cell / 27) * 3 + (Math.floor(cell / 3) % 3) + 1)
      .join('');
    for (const source of [text(PUZZLE, boxes), text(`${PUZZLE} ${boxes}`)])
      assert.deepEqual(
        readText(source).map((one) => [describeRules(one), toLine(one.position.grid)]),
        [['regions', PUZZLE]],
      );
  });

  it('notes a variant that a title names, or a section that we do not know', () => {
    assert.deepEqual(rulesIn('# Sudoku X', ROWS), ['1 undeclared-rule']);
    assert.deepEqual(rulesIn(`${PUZZLE} killer`), ['1 undeclared-rule']);
    assert.deepEqual(rulesIn('[Puzzle]', ROWS, '[Thermometers]', 'r1c1 r1c2'), [
      '12 unclaimed-line 11 undeclared-rule',
    ]);
  });

  it('applies default rules only where none are declared', () => {
    const puzzles = readText(text(PUZZLE, OTHER, '[Rules]', 'windoku'), { rules: 'diagonal' });
    assert.deepEqual(puzzles.map(describeRules), ['diagonal', 'windoku']);
  });

  it('reads [Solution], and a grid under any other name as a puzzle with that title', () => {
    const source = text(
      '[Puzzle]',
      ROWS,
      '[Solution]',
      SOLUTION,
      '[Notes]',
      'hi',
      '[Puzzle 2]',
      OTHER,
    );
    assert.deepEqual(
      readText(source).map(({ title, position }) => [title, toLine(position.grid)]),
      [
        [undefined, SOLUTION],
        ['[Puzzle 2]', OTHER],
      ],
    );
  });

  it('reads from any block on as it does from the start', () => {
    const anyPart = fc.oneof(
      anyJumble.map((lines) => lines.slice(0, 25)),
      fc.constantFrom(
        ['[Rules]', 'x'],
        ['[Rules]', 'size 4'],
        ['[Cages]', ...CAGES],
        MAP,
        SMALL,
        ['id,puzzle'],
        [`1,${PUZZLE}`],
        ['2,47.'],
      ),
    );
    const blocksFrom = (lines: string[], start: number, context: string) => {
      const blocks: { puzzles: unknown[]; end: number; next: string }[] = [];
      let end = start;
      const reader = new LineReader(
        (puzzles, count, next) =>
          blocks.push({ puzzles: puzzles.map(snapshot), end: (end += count), next }),
        start,
        context,
      );
      for (const line of lines.slice(start)) reader.push(line);
      reader.end();
      return blocks;
    };
    holds(
      fc.property(fc.array(anyPart, { maxLength: 6 }), fc.nat(), (parts, pick) => {
        const lines = parts.flat();
        const blocks = blocksFrom(lines, 0, START_OF_TEXT);
        assert.equal(blocks.at(-1)?.end ?? 0, lines.length);
        const at = pick % Math.max(1, blocks.length);
        if (blocks.length > 0)
          assert.deepEqual(
            blocksFrom(lines, blocks[at].end, blocks[at].next),
            blocks.slice(at + 1),
          );
      }),
      100,
    );
  });
});
