import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { clueRange } from '../../../src/logic/clues/range';
import { toStep, type Technique } from '../../../src/logic/finding';
import { generatePuzzle } from '../../../src/logic/generate/puzzle';
import { Grid } from '../../../src/logic/grid';
import { solutionPath } from '../../../src/logic/path';
import { seededRandom } from '../../../src/logic/random';
import { rate } from '../../../src/logic/rating';
import { cageCombination, cagePointing, cageRemainder } from '../../../src/logic/sums/cages';
import { inniesAndOuties } from '../../../src/logic/sums/innies-and-outies';
import { blankGrid } from '../../../src/model/digits';
import { startOf } from '../../../src/model/position';
import { plainRules } from '../../../src/model/rules';
import { range } from '../../../src/model/shape';
import { readText } from '../../../src/text/reader';
import { corpusPath, describeWithCorpus } from '../../support/corpus';

/** Each cage is its sum and then its cells, from 0. */
function killer(cages: number[][], entries: Record<number, number> = {}, size = 9) {
  const extras = cages.map(([number, ...cells]) => ({ kind: 'cage', number, cells }));
  const digits = blankGrid(size).map((_, cell) => entries[cell] ?? 0);
  return Grid.of(startOf(digits, { ...plainRules(size), extras }));
}

function textOf(technique: Technique, grid: Grid) {
  const finding = technique(grid);
  return finding && toStep(grid, finding).text;
}

describe('cages', () => {
  it('give their last cell', () => {
    assert.equal(
      textOf(cageRemainder(1), killer([[12, 0, 1]], { 0: 5 })),
      'The cage of 12 at r1c1 has 5 so far, which leaves 7 for r1c2, so r1c2 is 7.',
    );
    assert.equal(textOf(cageRemainder(1), killer([[12, 0, 1]])), undefined);
  });

  it('lose the digits that are in no combination', () => {
    assert.match(
      textOf(cageCombination(1), killer([[6, 0, 1]]))!,
      /allow only 1\+5 or 2\+4, so none of them is 3, 6, 7, 8 or 9\.$/,
    );
  });

  it('lose a digit whose partner cannot go in the other cell', () => {
    const grid = killer([[4, 0, 1]], { 72: 1 });
    for (const each of grid.candidatesIn([0, 1], ~0b101)) grid.remove(each);
    assert.match(textOf(cageCombination(1), grid)!, /not in every order: remove 3 from r1c2\.$/);
  });

  it('point with a digit only if every combination has it', () => {
    assert.match(
      textOf(cagePointing(1), killer([[8, 0, 1, 9]]))!,
      /needs 1, .*: remove 1 from r1c3, r2c2/,
    );
    assert.equal(textOf(cagePointing(1), killer([[9, 0, 1, 9]])), undefined);
  });

  it('leave a cage with too many combinations to its own rule', () => {
    const grid = killer([[90, ...range(12)]], {}, 25);
    assert.equal(cageCombination(1)(grid), undefined);
    assert.deepEqual(
      clueRange(1)(grid)!.remove,
      range(12).map((cell) => ({ cell, digit: 25 })),
    );
  });
});

describe('the rule of 45', () => {
  const ROW = [
    [10, 0, 1, 2, 3],
    [26, 4, 5, 6, 7],
  ];

  it('gives an innie', () => {
    assert.equal(
      textOf(inniesAndOuties(1, 1), killer(ROW)),
      'Row 1 adds up to 45, and the cages wholly inside it to 36. That leaves 9 for r1c9, so r1c9 is 9.',
    );
  });

  it('gives an outie, counting the digits that are there', () => {
    const grid = killer([...ROW, [14, 8, 17, 26]], { 17: 2 });
    const steps = [1, 2].map(() => {
      const finding = inniesAndOuties(1, 1)(grid)!;
      const { text } = toStep(grid, finding);
      grid.place(finding.place![0]);
      return text;
    });
    assert.match(steps[1], /reach into it to 50\. .* make 2 so far\. That leaves 3 for r3c9/);
  });

  it('lets two outies that do not see each other be the same digit', () => {
    const grid = killer([
      [16, 0, 1, 2, 3, 27],
      [31, 4, 5, 6, 7, 8, 44],
    ]);
    const { place, remove } = inniesAndOuties(2, 1)(grid)!;
    assert.equal(place, undefined);
    assert.deepEqual(grid.candidatesIn([27, 44], ~1), remove);
  });

  it('does not add up cages that overlap', () => {
    assert.equal(textOf(inniesAndOuties(1, 1), killer([ROW[0], [30, 3, 4, 5, 6, 7]])), undefined);
  });
});

describe('a generated killer', () => {
  it('is explained without supposing, and gets a level but no figure', () => {
    const position = generatePuzzle(seededRandom('newspaper'), { rules: ['killer'] });
    const { rating, exact, techniques } = rate(position)!;
    assert.deepEqual([rating, exact, techniques.includes('Cage Combination')], [null, true, true]);
    assert.ok(
      solutionPath(position).every((step) => step.rating === null && !/suppose/i.test(step.text)),
    );
  });
});

describeWithCorpus('a newspaper killer', () => {
  it('is explained without supposing', () => {
    const [{ position }] = readText(
      readFileSync(corpusPath('puzzles/variants/killer.sudoku'), 'utf8'),
    );
    assert.ok(solutionPath(position).every(({ technique }) => technique !== 'Contradiction'));
  });
});
