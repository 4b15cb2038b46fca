import assert from 'node:assert/strict';
import { CLASSIC, isClassic } from '../../../../src/model/rules';
import { shapeOf } from '../../../../src/model/shape';
import { declaredSize, readRuleLines, readRules } from '../../../../src/text/rules/read';
import { isRegionMap } from '../../../../src/text/rules/regions';
import { declarationAt, type RuleSection } from '../../../../src/text/rules/sections';
import { undeclaredRule } from '../../../../src/text/rules/undeclared';

const linesOf = (text: string, first = 0) =>
  text.split('\n').map((part, line) => ({ line: line + first, start: 0, text: part }));

const section = (name: RuleSection['name'], text: string): RuleSection => ({
  name,
  header: { line: 0, start: 0, end: name.length + 2 },
  lines: linesOf(text, 1),
});

/** Each problem as its code, the text under it and its message. */
function problemsOf(name: RuleSection['name'], text: string, size = 9) {
  const lines = [`[${name}]`, ...text.split('\n')];
  return readRules([section(name, text)], shapeOf(size)).problems.map(
    ({ code, span, message }) =>
      `${code} <${lines[span.line].slice(span.start, span.end)}> ${message}`,
  );
}

const kindsOf = (text: string) => readRuleLines(text).rules.extras.map(({ kind }) => kind);
const JIGSAW = 'AAAB\nCABB\nCCDB\nCDDD';

describe('[Rules]', () => {
  it('takes any case, aliases, commas and repeats', () => {
    for (const text of [
      'diagonal\nanti-knight',
      'Anti Knight, X',
      'ANTIKNIGHT diagonal',
      '- anti–knight\n- x, diagonal,',
    ]) {
      assert.deepEqual(kindsOf(text), ['diagonal', 'anti-knight'], text);
      assert.deepEqual(readRuleLines(text).problems, []);
    }
    assert.ok(isClassic(readRuleLines('classic\nsize 9').rules));
  });

  it('reads cages with and without a sum', () => {
    assert.deepEqual(readRuleLines('killer\nCage 15: R1C3, r1c4, cage r9c9 r1c1').rules, {
      shape: shapeOf(9),
      extras: [
        { kind: 'cage', number: 15, cells: [2, 3] },
        { kind: 'cage', cells: [80, 0] },
      ],
    });
  });

  it('reads the size and the boxes', () => {
    assert.equal(declaredSize([section('rules', 'size 16x16')]), 16);
    assert.deepEqual(readRuleLines('boxes 3 x 2').rules.shape, {
      size: 6,
      boxRows: 3,
      boxColumns: 2,
    });
    assert.deepEqual(readRuleLines('boxes 1x5').problems, []);
  });

  it('takes the size of a killer without a grid from the square that its cages fill', () => {
    const rows = [1, 2, 3, 4].map((row) => `cage 10 r${row}c1 r${row}c2 r${row}c3 r${row}c4`);
    assert.equal(readRuleLines(rows.join('\n')).rules.shape.size, 4);
    assert.equal(readRuleLines(rows.slice(1).join('\n')).rules.shape.size, 9);
  });

  const FAULTS: [string, RegExp, number?][] = [
    ['cage 3 r1c1 r1c10', /^bad-rule <r1c10> r1c10 is outside the 9x9 grid/],
    ['cage 3 r1c1 r0c1', /^bad-rule <r0c1>/],
    ['cage 3 r1c1 R1C1', /^bad-rule <R1C1> .* twice/],
    ['cage 3 r1c1 b2', /^bad-rule <b2> "b2" is not a cell/],
    ['cage 18 r1c1 r1c2', /^bad-rule <18> A cage of 2 cells adds up to 3 to 17, never to 18/],
    ['cage 99999999999999 r1c1', /^bad-rule <9+>/],
    ['cage 5', /^bad-rule <cage> .* needs its cells/],
    ['cage 10 r1c1 r1c2 r1c3 r1c4 r2c1', /^bad-rule <cage> 5 cells cannot all differ/, 4],
    ['diagonal 2', /^bad-rule <2> Nothing can follow/],
    ['windoku', /^bad-rule <windoku> Windows need square boxes/, 6],
    ['size 26', /^bad-rule <26> The size is a number from 4 to 25/],
    ['size 6', /^bad-rule <size 6> .* the grid is 9x9/],
    ['size 7', /^bad-rule <size 7> .* needs a \[Regions\]/, 7],
    ['size 9\nboxes 2x3', /^bad-rule <2x3>/],
    ['boxes three', /^bad-rule <three>/],
    ['daigonal', /^unknown-rule <daigonal> .* Did you mean "diagonal"\?/],
    ['unicorn r1c1, r1c2', /^unknown-rule <unicorn> .* Completion and the manual list/],
    ['diagonal sums rise', /^unknown-rule <diagonal sums rise>/],
    ['killer', /^unknown-rule <killer> .* List each cage/],
  ];
  for (const [text, expected, size] of FAULTS) {
    it(`points at the fault in ${JSON.stringify(text)}`, () => {
      const problems = problemsOf('rules', text, size);
      assert.equal(problems.length, 1);
      assert.match(problems[0], expected);
    });
  }

  it('keeps the name of an unknown rule, and the place of every rule', () => {
    const written = readRuleLines('x, unicorn r1c1 r1c2');
    assert.deepEqual(written.rules.unknown, ['unicorn']);
    assert.deepEqual(declarationAt(written, 0, 1)?.extra, { kind: 'diagonal', cells: [] });
    assert.equal(declarationAt(written, 0, 12)?.unknown, 'unicorn r1c1 r1c2');
  });
});

describe('[Regions]', () => {
  it('reads a map in any symbols and spacing', () => {
    for (const text of [
      JIGSAW,
      'aAAB CABB CCDB CDDD',
      JIGSAW.replaceAll('\n', ''),
      '+---+\n1 1|1 2\n3 1|2 2\n\n3 3|10 2\n3 10|10 10',
    ]) {
      const { rules } = readRules([section('regions', text)]);
      assert.equal(rules.regions?.join(''), '0001201122312333', text);
    }
  });

  it('gives one problem for one slip', () => {
    assert.deepEqual(problemsOf('regions', JIGSAW.replace('CCDB', 'CCXB'), 4), [
      'bad-rule <X> A region needs 4 cells, but "X" has 1 cell and "D" has 3 cells.',
    ]);
    assert.deepEqual(problemsOf('regions', JIGSAW.replace('CCDB', 'CCD'), 4), [
      'bad-rule <CCD> This row of the map has 3 cells; a 4x4 grid needs 4.',
    ]);
    assert.deepEqual(problemsOf('regions', JIGSAW), [
      'bad-rule <[regions]> This map has 4 rows; a 9x9 grid needs 9.',
    ]);
  });

  it('tells a bare map from a grid', () => {
    assert.ok(isRegionMap(linesOf('1112\n3122\n3342\n3444')));
    for (const grid of [
      '1234\n3412\n2143\n4321',
      '1111\n2222\n3333\n4444',
      '1112\n3122\n3342\n4443',
    ])
      assert.ok(!isRegionMap(linesOf(grid)), grid);
  });
});

describe('[Cages]', () => {
  const MAP = 'AAa.\nB.a.\nB...\n....\n';

  it('reads the map and the sums, and minds letter case', () => {
    assert.deepEqual(readRules([section('cages', `${MAP}A=3, a = 7 B=?`)]).rules, {
      shape: shapeOf(4),
      extras: [
        { kind: 'cage', number: 3, cells: [0, 1] },
        { kind: 'cage', number: 7, cells: [2, 6] },
        { kind: 'cage', cells: [4, 8] },
      ],
    });
  });

  it('points at a wrong sum', () => {
    assert.deepEqual(
      problemsOf('cages', `${MAP}A=9 b=3 B=x a=3 a=4`, 4).map((text) => text.split('>')[0]),
      ['A=9', 'b=3', 'B=x', 'a=4'].map((word) => `bad-rule <${word}`),
    );
  });
});

describe('a variant named in a comment', () => {
  const named = (text: string, rules = CLASSIC) => {
    const span = undeclaredRule(linesOf(text), rules).at(0)?.span;
    return span && text.slice(span.start, span.end);
  };

  it('is pointed at unless it is declared', () => {
    assert.equal(named('# Daily Sudoku X, no. 3'), 'Sudoku X');
    assert.equal(named('# Killer 12'), 'Killer');
    assert.equal(named('# Diagonal 12'), 'Diagonal');
    assert.equal(named('# a jigsaw'), 'jigsaw');
    assert.equal(named('# Arrow Sudoku'), 'Arrow Sudoku');
    assert.equal(named('# Sudoku X', readRuleLines('x').rules), undefined);
  });

  it('is not seen in symmetries, techniques or addresses', () => {
    for (const text of [
      '# diagonal symmetry',
      '# Symmetry: diagonal',
      '# Sudoku X-Wing',
      '# https://a.example/killer',
    ])
      assert.equal(named(text), undefined, text);
  });
});
