import assert from 'node:assert/strict';
import fc from 'fast-check';
import { findErrors } from '../../../src/language/checking/errors';
import { examine } from '../../../src/language/checking/examine';
import { judgeByRules, LARGE_COLLECTION } from '../../../src/language/checking/verdict';
import { describeVerdict } from '../../../src/language/checking/verdict-words';
import { readPuzzles } from '../../../src/library/read-puzzles';
import { fromLine, type Digits } from '../../../src/model/digits';
import { startOf } from '../../../src/model/position';
import { CLASSIC, plainRules, type Rules } from '../../../src/model/rules';
import { Sudoku } from '../../../src/model/sudoku';
import type { Puzzle, WrittenGrid } from '../../../src/text/puzzle';
import { readText } from '../../../src/text/reader';
import { holds } from '../../support/property';
import { PUZZLE, SOLUTION, withCells } from '../../support/samples';
import { localService } from '../../support/service';

const SIX = fromLine('123456456123231564564231312645645312');
const DIAGONAL: Rules = { ...CLASSIC, extras: [{ kind: 'diagonal', cells: [] }] };
const CAGED: Rules = { ...CLASSIC, extras: [{ kind: 'cage', number: 11, cells: [0, 1] }] };

/** A puzzle as values, with no reader involved. A cell's span is its row and column. */
function puzzleOf(rules: Rules, givens: Digits, grid = givens): Puzzle {
  const { size } = rules.shape;
  const written = (digits: Digits, top: number): WrittenGrid => ({
    dialect: 'symbols',
    digits,
    rows: [{ line: top, start: 0, end: size }],
    lines: [],
    problems: [],
    foreign: false,
    spanOf: (cell) => ({
      line: top + Math.floor(cell / size),
      start: cell % size,
      end: (cell % size) + 1,
    }),
  });
  return {
    form: 'plain',
    line: 0,
    firstLine: 0,
    lastLine: size - 1,
    extent: { first: 0, last: size - 1 },
    problems: [],
    doubts: [],
    notices: [],
    position: { ...startOf(givens, rules), grid },
    givensText: written(givens, 0),
    stateText: grid === givens ? undefined : written(grid, size),
  };
}

function judged(puzzle: Puzzle) {
  const { verdict, problems, analysis } = examine(puzzle);
  return {
    verdict,
    problems: problems.map(({ span, message }) => `r${span.line + 1}c${span.start + 1} ${message}`),
    words: describeVerdict(puzzle, findErrors(puzzle), analysis),
  };
}

describe('checking by any rules', () => {
  it('judges a 6x6 by its 2x3 boxes', () => {
    assert.deepEqual(judged(puzzleOf(plainRules(6), SIX)), {
      verdict: 'solved',
      problems: [],
      words: 'Congratulations, the puzzle is solved! Every row, column and box holds 1 to 6.',
    });
    const blank = SIX.map(() => 0);
    assert.deepEqual(judged(puzzleOf(plainRules(6), blank.with(0, 5).with(8, 5))).problems, [
      'r1c1 5 is repeated in box 1.',
      'r2c3 5 is repeated in box 1.',
    ]);
    assert.equal(
      judged(puzzleOf(plainRules(6), blank.with(0, 5).with(13, 5))).verdict,
      'incomplete',
    );
  });

  it('never calls a grid solved that breaks only a diagonal', () => {
    const { verdict, problems } = judged(puzzleOf(DIAGONAL, fromLine(SOLUTION)));
    assert.equal(verdict, 'conflict');
    assert.ok(
      problems.length > 0 && problems.every((one) => /is repeated in .*diagonal/.test(one)),
    );
  });

  it('underlines each digit of a cage that misses its sum', () => {
    const blank = fromLine('.'.repeat(81));
    assert.deepEqual(judged(puzzleOf(CAGED, blank.with(0, 4).with(1, 8))).problems, [
      'r1c1 The cage of 11 at r1c1 adds up to 12.',
      'r1c2 The cage of 11 at r1c1 adds up to 12.',
    ]);
    assert.equal(judged(puzzleOf(CAGED, blank.with(0, 1))).verdict, 'conflict');
    assert.equal(judged(puzzleOf(CAGED, fromLine(SOLUTION))).verdict, 'solved');
  });

  it('claims nothing that an unknown rule could make false', () => {
    const rules = { ...CLASSIC, unknown: ['thermo'] };
    assert.match(
      judged(readText(`[Rules]\nunicorn\n${SOLUTION}`)[0]).words,
      /^The grid is full .* line 2 has a rule that is not known/,
    );
    const { analysis, problems } = examine(puzzleOf(rules, fromLine('.'.repeat(81))));
    assert.deepEqual([analysis!.solutions, problems], [null, []]);
  });

  it('says undecided when the time is up', () => {
    const { verdict, analysis, problems } = examine(
      puzzleOf(plainRules(25), fromLine('.'.repeat(625))),
      { timeLimit: 0 },
    );
    assert.deepEqual(
      [verdict, analysis!.solutions, problems.map(({ code }) => code)],
      ['incomplete', null, ['undecided']],
    );
  });

  it('gives a large collection the same answer by its first filter', () => {
    const starts = fc.constantFrom<[Rules, Digits]>(
      [CLASSIC, fromLine(PUZZLE)],
      [CLASSIC, fromLine(SOLUTION)],
      [CAGED, fromLine(SOLUTION)],
      [DIAGONAL, fromLine('.'.repeat(81))],
      [plainRules(6), SIX],
    );
    const changes = fc.array(fc.tuple(fc.nat(80), fc.nat(9)), { maxLength: 4 });
    holds(
      fc.property(starts, changes, fc.boolean(), ([rules, start], changed, isGame) => {
        const { size } = rules.shape;
        const grid = changed.reduce<Digits>(
          (all, [cell, digit]) => all.with(cell % size ** 2, digit % (size + 1)),
          start,
        );
        const puzzle = puzzleOf(rules, isGame ? start : grid, grid);
        assert.deepEqual(judgeByRules(puzzle, true), judgeByRules(puzzle, false));
      }),
      300,
    );
  });
});

describe('the Sudoku model', () => {
  const { isValid, isSolved } = Sudoku.prototype;
  const { language, open, dispose } = localService();
  const clash = withCells(PUZZLE, { r1c9: '7' });
  const unsearched = { solutions: false, mistakes: false };
  afterEach(() => Object.assign(Sudoku.prototype, { isValid, isSolved }));
  after(dispose);

  it('decides whether a classic grid breaks a rule', async () => {
    const long = `${PUZZLE}\n`.repeat(LARGE_COLLECTION * 2);
    const duplicates = async () => {
      const edited = open(long, unsearched);
      await language.documents.read(edited.document);
      edited.replace(LARGE_COLLECTION + 5, LARGE_COLLECTION + 5, clash);
      const read = readPuzzles(clash).problems.filter(({ code }) => code === 'duplicate');
      return [open(clash, unsearched).listed().length, edited.listed().length, read.length];
    };
    assert.deepEqual(await duplicates(), [2, 2, 2]);
    Sudoku.prototype.isValid = () => true;
    assert.deepEqual(await duplicates(), [0, 0, 0]);
  });

  it('decides whether a classic grid is solved', async () => {
    const verdict = async () => (await open(SOLUTION).check()).result.verdict;
    assert.equal(await verdict(), 'solved');
    Sudoku.prototype.isSolved = () => false;
    assert.notEqual(await verdict(), 'solved');
  });
});
