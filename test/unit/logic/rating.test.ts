import assert from 'node:assert/strict';
import { solutionOf } from '../../../bench/games';
import { rate } from '../../../src/logic/rating';
import { levelOf, ratingFigure } from '../../../src/logic/scale';
import { blankGrid, fromLine, type Digits } from '../../../src/model/digits';
import { startOf } from '../../../src/model/position';
import { corpusLines, describeWithCorpus } from '../../support/corpus';
import { CHAIN, CONTRADICTION, RECTANGLE } from './puzzles';

const ratingOf = (givens: Digits) => rate(startOf(givens));

describe('rate', () => {
  it('gives the hardest step', () => {
    const { techniques, ...rating } = ratingOf(RECTANGLE)!;
    assert.ok(techniques.includes('Hidden Single'));
    const technique = 'Unique Rectangle Type 1';
    assert.deepEqual(rating, { rating: 4.5, exact: true, level: 'hard', technique });
    assert.equal(ratingFigure(rating), '4.5');
  });

  it('gives a lower bound where the last resort is needed', () => {
    const { techniques, ...rating } = ratingOf(CONTRADICTION)!;
    assert.equal(techniques.at(-1), 'Contradiction');
    const technique = 'Contradiction';
    assert.deepEqual(rating, { rating: 9, exact: false, level: 'diabolical', technique });
    assert.equal(ratingFigure(rating), '9.0+');
  });

  it('writes a whole number with its decimal', () => {
    assert.equal(ratingFigure(ratingOf([0, ...solutionOf(CHAIN).slice(1)])!), '1.0');
  });

  it('rates no full, ambiguous or impossible grid', () => {
    assert.equal(ratingOf(solutionOf(CHAIN)), undefined);
    assert.equal(ratingOf(blankGrid(9)), undefined);
    assert.equal(ratingOf([9, 9, ...CHAIN.slice(2)]), undefined);
  });

  it('changes level at 1.5, 2.5 and 5.0', () => {
    assert.deepEqual([1.2, 1.5, 2.3, 2.5, 4.8, 5].map(levelOf), [
      'easy',
      'medium',
      'medium',
      'hard',
      'hard',
      'diabolical',
    ]);
  });
});

describeWithCorpus("rate, against Sukaku Explainer's ratings", () => {
  it('agrees on at least 99% of a sample up to 4.8', () => {
    const rated = corpusLines('rated-generated.tsv')
      .map((line) => line.split('\t'))
      .filter(([, rating]) => Number(rating) <= 4.8)
      .filter((_, index) => index % 3 === 0);
    const missed = rated.filter(
      ([line, rating]) => ratingOf(fromLine(line))?.rating !== Number(rating),
    );
    assert.ok(missed.length <= rated.length / 100, missed.join('\n'));
  });
});
