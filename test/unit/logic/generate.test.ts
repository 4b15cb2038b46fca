import assert from 'node:assert/strict';
import fc from 'fast-check';
import { generate } from '../../../src/logic/generate';
import { LEVELS, rate } from '../../../src/logic/rating';
import { seededRandom } from '../../../src/logic/random';
import { solveClassic as solve } from '../../../src/solver/classic/solve';
import { holds } from '../../support/property';

describe('generate', () => {
  it('makes a symmetric puzzle with one solution', () => {
    holds(
      fc.property(fc.string(), (seed) => {
        const puzzle = generate(seededRandom(seed));
        assert.equal(solve(puzzle).count, 1);
        assert.deepEqual(puzzle.map(Boolean), puzzle.map(Boolean).reverse());
      }),
    );
  });

  for (const level of LEVELS) {
    it(`makes a puzzle that is ${level} on request`, () => {
      holds(
        fc.property(
          fc.string(),
          (seed) => rate(generate(seededRandom(seed), level))?.level === level,
        ),
        10,
      );
    });
  }

  it('makes the same puzzle from the same seed only', () => {
    const [first, again, other] = ['a', 'a', 'b'].map((seed) =>
      generate(seededRandom(seed), 'hard'),
    );
    assert.deepEqual(first, again);
    assert.notDeepEqual(first, other);
  });
});
