import assert from 'node:assert/strict';
import fc from 'fast-check';
import LZString from 'lz-string';
import { allDigits } from '../../../../src/model/bits';
import { blankGrid } from '../../../../src/model/digits';
import { isSamePosition } from '../../../../src/model/moves';
import { startOf } from '../../../../src/model/position';
import { isClassic, plainRules } from '../../../../src/model/rules';
import { range } from '../../../../src/model/shape';
import { readLinks } from '../../../../src/text/formats/links';
import { readSumoCue } from '../../../../src/text/formats/sumocue';
import { readText } from '../../../../src/text/reader';
import { readRuleLines } from '../../../../src/text/rules/read';
import { ruleLines } from '../../../../src/text/rules/write';
import { linkOf } from '../../../../src/text/write/link';
import { anyPosition } from '../../../support/any-position';
import { holds } from '../../../support/property';

const read = (text: string) => readLinks({ line: 0, start: 0, text })[0];
const packed = (fields: object, size = 9, first = {}) => {
  const grid = range(size).map((row) => range(size).map((column) => (row + column ? {} : first)));
  return LZString.compressToBase64(JSON.stringify({ size, grid, ...fields }));
};
const readBoard = (...board: Parameters<typeof packed>) =>
  read(`https://f-puzzles.com/?load=${packed(...board)}`);
const codesOf = ({ problems, notices }: ReturnType<typeof read>) =>
  [...problems, ...notices].map(({ code }) => code);

describe('links', () => {
  it('read back as the position that they were written from', () => {
    holds(
      fc.property(anyPosition(), (position) => {
        const back = read(linkOf(position, { title: 'Ünï, "x"' }));
        assert.deepEqual(codesOf(back), []);
        assert.equal(back.title, 'Ünï, "x"');
        assert.ok(isSamePosition(back.position, position));
      }),
      60,
    );
  });

  it('hold a 25x25 killer full of marks', () => {
    const extras = range(312).map((at) => ({
      kind: 'cage',
      number: 3 + (at % 47),
      cells: [2 * at, 2 * at + 1],
    }));
    const marks = range(625).map((cell) => Math.imul(cell + 1, 2654435761) & allDigits(25));
    const position = { ...startOf(blankGrid(25), { ...plainRules(25), extras }), marks };
    assert.ok(isSamePosition(read(linkOf(position)).position, position));
  });

  it('are written with the fields of f-puzzles', () => {
    const { rules } = readRuleLines('x, windoku, anti-king, cage 3 r1c1 r1c2');
    const [, data] = linkOf(startOf(blankGrid(9).with(0, 1), rules)).split(
      'sudokupad.app/fpuzzles',
    );
    const board = JSON.parse(LZString.decompressFromBase64(decodeURIComponent(data)));
    assert.deepEqual(board.grid[0].slice(0, 2), [{ value: 1, given: true }, {}]);
    assert.deepEqual(board.killercage, [{ cells: ['R1C1', 'R1C2'], value: '3' }]);
    assert.deepEqual([board['diagonal+'], board['diagonal-'], board.antiking], [true, true, true]);
    assert.equal(board.extraregion.length, 4);
  });

  it('are not written without a rule that we do not know', () => {
    const { rules } = readRuleLines('unicorn r1c1 r1c2');
    assert.throws(() => linkOf(startOf(blankGrid(9), rules)), /not known: "unicorn"/);
  });

  it('are found in each form of address', () => {
    const data = packed({ ratio: [], antiking: false, ruleset: 'Normal sudoku rules apply.' });
    for (const text of [
      `https://www.f-puzzles.com/?load=${data}&solve=true`,
      `sudokupad.app/fpuzzles${encodeURIComponent(data)}?setting-nogrid=1`,
      `Try [this](https://beta.sudokupad.app/fpuz${data}).`,
      `https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles${data}`,
    ]) {
      assert.deepEqual(codesOf(read(text)), [], text);
      assert.ok(isClassic(read(text).position.rules));
    }
  });

  it('name every constraint that is not ours, by a name that stays unknown', () => {
    const fields = {
      unicorn: [{ lines: [['R1C1', 'R1C2']] }],
      thermometer: [{ lines: [['R1C1', 'R1C2']], value: 'slow' }],
      negative: ['foo'],
      killercage: [{ cells: ['R1C1', 'R1C2'], value: '<9' }],
      cage: [{ cells: ['R1C1'] }],
      'x,\n[State]': 1,
    };
    const { position, notices } = readBoard(fields, 9, { fog: [1, 2] });
    const names = ['unicorn', 'other thermometer', 'xState', 'negative-foo', 'fog'];
    assert.deepEqual(position.rules.unknown, names);
    assert.deepEqual(position.rules.words, [
      'It has drawings, which are not read: cage.',
      'A cage is labelled "<9".',
    ]);
    assert.deepEqual(
      notices.map(({ code }) => code),
      names.map(() => 'unknown-rule'),
    );
    assert.deepEqual(readRuleLines(names.join('\n')).rules.unknown, names);
  });

  it('take a parity that a cell carries itself, and name any other', () => {
    const rulesWith = (parity: string) => readBoard({}, 9, { parity }).position.rules;
    assert.deepEqual(
      rulesWith('Even').extras.map(({ kind }) => kind),
      ['even'],
    );
    assert.deepEqual(
      [rulesWith('Even').unknown, rulesWith('Prime').unknown],
      [undefined, ['parity']],
    );
  });

  it('judge a clue by the regions of a jigsaw, and not by boxes', () => {
    const { rules } = readText('[Regions]\nAAAB\nCABB\nCCDB\nCDDD\n[Rules]\nclone r1c2 = r2c1')[0]
      .position;
    const { position, problems } = read(linkOf(startOf(blankGrid(4), rules)));
    assert.deepEqual([position.rules.extras.length, problems], [1, []]);
  });

  it('say that rules in words were not checked', () => {
    const { notices } = readBoard({ ruleset: 'Normal sudoku rules apply. Corners are odd.' });
    assert.match(
      notices[0].message,
      /in words cannot be checked: "Normal sudoku rules apply. Corners/,
    );
  });

  it('say what is wrong with them', () => {
    assert.match(read('https://sudokupad.app/abc123').problems[0].message, /no network request/);
    assert.match(read('https://f-puzzles.com/?id=y2x').problems[0].message, /short link/);
    assert.deepEqual(codesOf(read('Monday: https://sudokupad.app/abc123')), ['unsupported']);
    assert.equal(read('Play at https://sudokupad.app/'), undefined);
    assert.match(
      read(`f-puzzles.com/?load=${packed({}).slice(0, -9)}`).problems[0].message,
      /cut short/,
    );
    assert.deepEqual(codesOf(readBoard({}, 3)), ['unsupported']);
    assert.deepEqual(codesOf(readBoard({}, 9, { value: 10 })), ['bad-cell']);
    assert.deepEqual(codesOf(readBoard({}, 9, { region: 4 })), ['bad-rule']);
    assert.deepEqual(codesOf(readBoard({ killercage: [{ cells: ['R1C10'] }] })), ['bad-rule']);
    assert.deepEqual(codesOf(read(`f-puzzles.com/?load=${'N'.repeat(30_000)}`)), ['too-large']);
  });

  it('never throw, whatever they hold', () => {
    const field = fc.constantFrom(
      'grid',
      'size',
      'killercage',
      'extraregion',
      'cage',
      'title',
      'ruleset',
    );
    const inCell = fc.constantFrom('value', 'region', 'centerPencilMarks', 'cells');
    const value = fc.oneof(
      fc.jsonValue({ maxDepth: 2 }),
      fc.array(fc.dictionary(inCell, fc.jsonValue({ maxDepth: 2 }))),
    );
    holds(
      fc.property(
        fc.dictionary(field, value),
        fc.dictionary(inCell, value),
        fc.base64String(),
        (fields, cell, noise) => {
          assert.ok(readBoard(fields, 4, cell).position.grid.every(Number.isInteger));
          assert.equal(read(`f-puzzles.com/?load=${noise}`).problems.length, 1);
        },
      ),
      50,
    );
  });
});

describe("SumoCue's killer line", () => {
  const line = (options: string, codes: (number | string)[]) =>
    readSumoCue({ line: 0, start: 0, text: `3x3:${options}:k:${codes.join(':')}:` })!;
  const codes = [768, 768, ...range(79).map((at) => at + 1)];

  it('gives cages and diagonals, and no cage for a sum of 0', () => {
    assert.deepEqual(ruleLines(line('d', codes).position.rules), ['diagonal', 'cage 3 r1c1 r1c2']);
  });

  it('says what is wrong with it', () => {
    assert.deepEqual(codesOf(line('', codes.slice(1))), ['row-length']);
    assert.deepEqual(codesOf(line('', ['7O8', ...codes.slice(1)])), ['bad-cell']);
    assert.deepEqual(codesOf(line('', codes.with(2, 768))), ['bad-rule']);
    assert.deepEqual(codesOf(line('w', codes)), ['unsupported']);
  });
});
