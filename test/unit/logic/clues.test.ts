import assert from 'node:assert/strict';
import { isSound } from '../../../bench/games';
import { clueClaiming } from '../../../src/logic/clues/claiming';
import { cluePairs, clueTriples, loneClues } from '../../../src/logic/clues/clue';
import { clueCombination } from '../../../src/logic/clues/combination';
import { cluePointing } from '../../../src/logic/clues/pointing';
import { clueRange } from '../../../src/logic/clues/range';
import { apply, type Technique } from '../../../src/logic/finding';
import { generatePuzzle } from '../../../src/logic/generate/puzzle';
import { Grid } from '../../../src/logic/grid';
import { seededRandom } from '../../../src/logic/random';
import { rate } from '../../../src/logic/rating';
import { inniesAndOuties } from '../../../src/logic/sums/innies-and-outies';
import { assume } from '../../../src/logic/suppose/consequences';
import { proofByTrace } from '../../../src/logic/suppose/proofs';
import { traceBack } from '../../../src/logic/suppose/trace';
import { techniqueNamed } from '../../../src/logic/technique-names';
import { blankGrid } from '../../../src/model/digits';
import { startOf } from '../../../src/model/position';
import { range, shapeOf } from '../../../src/model/shape';
import { solve } from '../../../src/solver/solve';
import { readRuleLines } from '../../../src/text/rules/read';
import { play } from './play';

/** A 9x9 with these rules. The entries are by cell, from 0. */
function gridWith(lines: string, entries: Record<number, number> = {}) {
  const { rules } = readRuleLines(lines, shapeOf(9));
  return Grid.of(
    startOf(
      blankGrid(9).map((_, cell) => entries[cell] ?? 0),
      rules,
    ),
  );
}

/** The words of the technique's first step, which is then made. */
function step(technique: Technique, grid: Grid) {
  const finding = technique(grid);
  const text = finding?.prove().text;
  if (finding) apply(grid, finding);
  return text;
}

describe('a hint from a clue', () => {
  it('narrows a whole thermometer, first by its places and then by its digits', () => {
    const grid = gridWith('thermo r1c1 r1c2 r2c2', { 31: 1, 8: 1 });
    assert.equal(
      step(clueRange(1), grid),
      'r1c1 is first on a thermometer of 3 cells, so it is at most 7. Likewise, r1c2 is from 2 to 8 and r2c2 is at least 3.',
    );
    assert.equal(
      step(clueRange(1), grid),
      'The thermometer at r1c1 must rise. r1c1 is not 1, so r1c2 is from 3 to 8 and r2c2 is at least 4.',
    );
    assert.equal(step(clueRange(1), grid), undefined);
  });

  it('takes all the cells with one mark at once', () => {
    const grid = gridWith('odd r1c1 r5c5\neven r2c2');
    assert.match(
      step(clueRange(1), grid)!,
      /^r1c1 is marked as odd, .* Likewise, r5c5 is 1, 3, 5, 7 or 9\.$/,
    );
  });

  it('says that cells differ only where it needs that', () => {
    assert.match(
      step(clueCombination('', loneClues, 1), gridWith('x r1c1 r2c1'))!,
      /The cells share column 1, so they differ\. So r1c1 and r2c1 are not 5\.$/,
    );
    assert.match(
      step(cluePointing('', loneClues, 1), gridWith('quad 7 r1c1'))!,
      /^The quadruple at r1c1 must hold 7\. So one of r1c1, r1c2, r2c1 and r2c2 is 7\. .*remove 7 from r1c3/,
    );
  });

  it('uses a digit that a house needs from the clue', () => {
    const grid = gridWith('white-dot r1c1 r1c2', { 2: 9, 12: 5, 24: 5 });
    assert.match(
      step(clueClaiming('', loneClues, 1), grid)!,
      /has its 5 in r1c1 or r1c2\. .* So r1c1 and r1c2 are from 4 to 6\.$/,
    );
  });

  it('reads two or three clues together', () => {
    const two = 'black-dot r1c1 r1c2\nblack-dot r1c2 r1c3';
    assert.match(step(clueCombination('', cluePairs, 1), gridWith(two))!, /r1c2 is 2 or 4/);
    assert.match(
      step(clueCombination('', clueTriples, 1), gridWith(`${two}\nblack-dot r1c3 r1c4`))!,
      /r1c1 and r1c4 are 1 or 8/,
    );
  });

  it('takes any known sum from a house', () => {
    const grid = gridWith('x r1c1 r1c2\nv r1c3 r1c4\nsum 21 r1c5 r1c6 r1c7 r1c8');
    assert.match(
      step(inniesAndOuties(1, 1), grid)!,
      /^Row 1 adds up to 45, and the sum .* to 36\. That leaves 9 for r1c9, so r1c9 is 9\.$/,
    );
  });

  it('tells a contradiction one consequence at a time, each with its clue', () => {
    const grid = gridWith('thermo r1c1 r1c2 r1c3');
    while (step(clueRange(1), grid));
    const assumed = { cell: 0, digit: 7 };
    for (const digit of range(7)) grid.remove({ cell: 19, digit: digit + 1 });
    const { events, impossible } = assume(grid, assumed);
    const { branches, text } = proofByTrace(grid, assumed, traceBack(grid, events, impossible!));
    assert.deepEqual(
      [...branches!.map((branch) => branch.text), text],
      [
        'Suppose that r1c1 is 7. The thermometer at r1c1 must rise. r1c1 is 7, so r1c2 is 8, and r1c3 is 9.',
        'Now r3c2 sees the 8 in r1c2 and the 9 in r1c3, so it has no digit left. So the supposition fails: remove 7 from r1c1.',
      ],
    );
  });

  for (const rules of [
    ['thermo', 'kropki'],
    ['arrow', 'xv'],
    ['renban', 'little-killer'],
  ]) {
    it(`is true to the end of a diabolical ${rules.join(' and ')} puzzle`, () => {
      const position = generatePuzzle(seededRandom('clues'), {
        size: 6,
        rules,
        level: 'diabolical',
      });
      const solutions = solve(position.rules, position.givens);
      assert.ok(solutions.count === 1);
      const { steps, end } = play(position);
      for (const each of steps) assert.ok(isSound(each, solutions.solution), each.text);
      for (const name of rate(position)!.techniques) assert.ok(techniqueNamed(name), name);
      assert.match(end, /^Every cell is filled/);
    });
  }
});
