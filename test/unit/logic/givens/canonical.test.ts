import assert from 'node:assert/strict';
import fc from 'fast-check';
import { fullGrid, minimalPuzzle, reshuffled, sparseGrid } from '../../../../bench/grids';
import { seededRandom, type Random } from '../../../../src/logic/random';
import { canonicalForm } from '../../../../src/logic/givens/canonical';
import { blankGrid, fromLine, type Digits } from '../../../../src/model/digits';
import { CLASSIC } from '../../../../src/model/rules';
import { range } from '../../../../src/model/shape';
import { countSolutions } from '../../../../src/solver/solve';
import { corpusLines, describeWithCorpus } from '../../../support/corpus';
import { holds } from '../../../support/property';

/** Each row is the first one shifted, so it has hundreds of symmetries of its own. */
const SHIFTED = range(81).map((cell) => {
  const row = Math.floor(cell / 9);
  return ((3 * row + Math.floor(row / 3) + cell) % 9) + 1;
});

const KINDS: Record<string, (random: Random) => Digits> = {
  puzzles: minimalPuzzle,
  'nearly empty grids': (random) => sparseGrid(random() * 8, random),
  'full grids': fullGrid,
  'grids with duplicates': (random) => range(81).map(() => Math.floor(random() ** 8 * 3)),
  'regular grids': (random) => SHIFTED.map((digit) => (random() < 0.01 ? 0 : digit)),
};

describe('canonicalForm', () => {
  for (const [kind, make] of Object.entries(KINDS)) {
    it(`is blind to every symmetry of ${kind}`, () => {
      const isBlind = fc.property(fc.nat(), (seed) => {
        const random = seededRandom(String(seed));
        const digits = make(random);
        const form = canonicalForm(digits);
        assert.equal(canonicalForm(reshuffled(digits, random)), form);
        assert.equal(canonicalForm(fromLine(form)), form);
      });
      holds(isBlind, 20);
    });
  }

  it('never merges puzzles that differ in their number of solutions', () => {
    const count = (digits: Digits) => countSolutions(CLASSIC, digits, 2000).count;
    const keepsApart = fc.property(fc.nat(), (seed) => {
      const random = seededRandom(String(seed));
      const digits = fullGrid(random).map((digit) => (random() < 0.38 ? digit : 0));
      assert.equal(count(fromLine(canonicalForm(digits))), count(digits));
    });
    holds(keepsApart, 30);
  });

  it('finds exactly the ten ways to place two clues', () => {
    // Two cells share a line and a box, just a line, just a box, just a band, or nothing.
    const forms = range(80).flatMap((at) =>
      [1, 2].map((digit) =>
        canonicalForm(Object.assign([...blankGrid(9)], { 0: 1, [at + 1]: digit })),
      ),
    );
    assert.equal(new Set(forms).size, 10);
  });
});

describeWithCorpus('canonicalForm, on the public lists', () => {
  it('keeps every puzzle of 17 clues apart', () => {
    const forms = corpusLines('17-clue.txt').map((line) => canonicalForm(fromLine(line)));
    assert.equal(new Set(forms).size, 49_158);
  }).timeout(60_000);
});
