import assert from 'node:assert/strict';
import fc from 'fast-check';
import { isSound, solutionOf } from '../../../bench/games';
import { minimalPuzzle } from '../../../bench/grids';
import { solutionPath } from '../../../src/logic/path';
import { seededRandom } from '../../../src/logic/random';
import { afterStep } from '../../../src/logic/step';
import { blankGrid, fromLine, type Digits } from '../../../src/model/digits';
import { startOf } from '../../../src/model/position';
import { corpusLines, describeWithCorpus } from '../../support/corpus';
import { holds } from '../../support/property';
import { CHAIN, CONTRADICTION } from './puzzles';

const pathOf = (givens: Digits) => solutionPath(startOf(givens));

function assertSolves(givens: Digits) {
  const solution = solutionOf(givens);
  const path = pathOf(givens);
  for (const step of path) assert.ok(isSound(step, solution), step.text);
  assert.deepEqual(path.reduce(afterStep, startOf(givens)).grid, solution);
  return path;
}

describe('solutionPath', () => {
  it('reaches the solution by sound steps', () => {
    holds(
      fc.property(fc.string(), (seed) => void assertSolves(minimalPuzzle(seededRandom(seed)))),
      30,
    );
  });

  it('follows an assumption only where no pattern helps', () => {
    const assumes = (givens: Digits) =>
      assertSolves(givens).some((step) => step.technique === 'Contradiction');
    assert.deepEqual([assumes(CHAIN), assumes(CONTRADICTION)], [false, true]);
  });

  it('is plain data', () => {
    const path = pathOf(CONTRADICTION);
    assert.deepEqual(JSON.parse(JSON.stringify(path)), path);
  });

  it('is empty for a full grid', () => {
    assert.deepEqual(pathOf(solutionOf(CHAIN)), []);
  });

  it('refuses a puzzle without exactly one solution', () => {
    assert.throws(() => pathOf(blankGrid(9)), /more than one solution/);
    assert.throws(() => pathOf(blankGrid(9).map(() => 1)), /no solution/);
  });
});

describeWithCorpus('solutionPath on the hardest puzzles', () => {
  it('reveals a digit where no supposition fails', () => {
    const [line] = corpusLines('hardest.txt');
    assert.ok(
      assertSolves(fromLine(line)).some(({ text }) => text.includes('digit that helps most')),
    );
  });
});
