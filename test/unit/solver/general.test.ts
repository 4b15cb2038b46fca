import assert from 'node:assert/strict';
import fc from 'fast-check';
import { seededRandom } from '../../../src/logic/random';
import { blankGrid, toLine } from '../../../src/model/digits';
import { CLASSIC, plainRules } from '../../../src/model/rules';
import { anySolution, countSolutions, listSolutions, solve } from '../../../src/solver/solve';
import { holds } from '../../support/property';
import { backtrack, breaksNoRule } from './backtracker';
import { randomPuzzle } from './random-puzzles';

const MOST = 30;

describe('solve, with any size and rules', () => {
  const shapes = [
    { boxRows: 2, boxColumns: 2, mostEmpty: 17, runs: 100 },
    { boxRows: 1, boxColumns: 5, mostEmpty: 24, runs: 40 },
    { boxRows: 2, boxColumns: 3, mostEmpty: 32, runs: 50 },
    { boxRows: 4, boxColumns: 2, mostEmpty: 45, runs: 15 },
    { boxRows: 3, boxColumns: 3, mostEmpty: 56, runs: 25 },
    { boxRows: 4, boxColumns: 4, mostEmpty: 125, runs: 3 },
  ];
  for (const { boxRows, boxColumns, mostEmpty, runs } of shapes) {
    it(`lists what plain backtracking does, with boxes of ${boxRows}x${boxColumns}`, () => {
      const shape = { size: boxRows * boxColumns, boxRows, boxColumns };
      const agrees = fc.property(fc.nat(), (seed) => {
        const { rules, digits } = randomPuzzle(shape, mostEmpty, seededRandom(String(seed)));
        const expected = backtrack(digits, MOST, rules).map(toLine);
        const found = listSolutions(rules, digits, MOST)!;
        assert.equal(new Set(found.map(toLine)).size, expected.length);
        assert.ok(found.every((solution) => breaksNoRule(solution, rules)));
        if (expected.length < MOST) assert.deepEqual(found.map(toLine).sort(), expected.sort());
        assert.equal(solve(rules, digits).count, Math.min(2, expected.length));
      });
      holds(agrees, runs);
    });
  }

  it('fills an empty 25x25', () => {
    const solution = anySolution(plainRules(25), blankGrid(25));
    assert.ok(solution && !solution.includes(0) && breaksNoRule(solution, plainRules(25)));
  });

  it('does not get lost in an empty grid with strict rules', () => {
    for (const kinds of [
      ['diagonal', 'anti-knight'],
      ['diagonal', 'windoku', 'anti-king'],
    ]) {
      const rules = { ...CLASSIC, extras: kinds.map((kind) => ({ kind, cells: [] })) };
      assert.equal(solve(rules, blankGrid(9), { maxGuesses: 50_000 }).count, 2);
    }
  });

  it('finds none when a value is no digit of the size', () => {
    for (const value of [-1, 7, 33, 1.5, NaN]) {
      assert.equal(solve(plainRules(6), [value, ...blankGrid(6).slice(1)]).count, 0);
    }
  });

  it('is undecided when it reaches a limit, and sound in the next search', () => {
    const [rules, empty] = [plainRules(16), blankGrid(16)];
    assert.deepEqual(solve(rules, empty, { timeLimit: 0 }), { count: null });
    assert.deepEqual(solve(plainRules(4), blankGrid(4), { timeLimit: 0 }), { count: null });
    assert.deepEqual(solve(rules, empty, { maxGuesses: 5 }), { count: null });
    assert.equal(anySolution(rules, empty, { maxGuesses: 5 }), null);
    assert.equal(solve(rules, empty).count, 2);
  });

  it('claims nothing when a rule is unknown', () => {
    assert.deepEqual(solve({ ...CLASSIC, unknown: ['thermo'] }, blankGrid(9)), { count: null });
  });
});

describe('countSolutions', () => {
  it('is exact up to and including the limit', () => {
    const count = (most: number) => countSolutions(plainRules(4), blankGrid(4), most);
    assert.deepEqual(count(1000), { count: 288, exact: true });
    assert.deepEqual(count(288), { count: 288, exact: true });
    assert.deepEqual(count(287), { count: 287, exact: false });
  });

  it('gives a lower bound when time runs out, even for a classic grid', () => {
    for (const size of [9, 16]) {
      const result = countSolutions(plainRules(size), blankGrid(size), Infinity, { timeLimit: 0 });
      assert.equal(result.exact, false);
    }
  });
});
