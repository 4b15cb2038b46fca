import assert from 'node:assert/strict';
import fc from 'fast-check';
import { fullGrid, minimalPuzzle } from '../../../../bench/grids';
import { makeUnique } from '../../../../src/logic/givens/make-unique';
import { openCells } from '../../../../src/logic/givens/open-cells';
import { minimize, redundantClues, without } from '../../../../src/logic/givens/redundant';
import { symmetricSets, SYMMETRIES } from '../../../../src/logic/givens/symmetry';
import { isDecided, trueCandidates } from '../../../../src/logic/givens/true-candidates';
import { type Random, seededRandom } from '../../../../src/logic/random';
import { setOf } from '../../../../src/model/bits';
import { blankGrid, type Digits, fromLine } from '../../../../src/model/digits';
import { CLASSIC, plainRules, type Rules } from '../../../../src/model/rules';
import { shapeOf } from '../../../../src/model/shape';
import { anySolution, solve } from '../../../../src/solver/solve';
import { readRuleLines } from '../../../../src/text/rules/read';
import { holds } from '../../../support/property';
import { backtrack } from '../../solver/backtracker';
import { randomPuzzle } from '../../solver/random-puzzles';

interface Sample {
  rules: Rules;
  digits: Digits;
  solutions: Digits[];
  random: Random;
}

/** Classic grids go to the band solver, and 4x4s of any rules to the general one. */
function holdsForSamples(check: (sample: Sample) => void) {
  const property = fc.property(fc.nat(), (seed) => {
    const random = seededRandom(String(seed));
    const { rules, digits } =
      random() < 0.2
        ? { rules: CLASSIC, digits: fullGrid(random).map((digit) => (random() < 0.5 ? digit : 0)) }
        : randomPuzzle(shapeOf(4), 15, random);
    check({ rules, digits, solutions: backtrack(digits, Infinity, rules), random });
  });
  holds(property, 40);
}

function cluesOf(digits: Digits) {
  return [...digits.keys()].filter((cell) => digits[cell] !== 0);
}

function hasAsMany(rules: Rules, digits: Digits, solutions: readonly Digits[]) {
  return backtrack(digits, solutions.length + 1, rules).length === solutions.length;
}

describe("a setter's searches", () => {
  it('find the clues whose removal adds no solution', () => {
    holdsForSamples(({ rules, digits, solutions }) => {
      const expected = cluesOf(digits).filter(
        (cell) => solutions.length > 0 && hasAsMany(rules, without(digits, [cell]), solutions),
      );
      assert.deepEqual(redundantClues(rules, digits), expected);
    });
  });

  it('minimize in whole symmetric sets, until none can go', () => {
    holdsForSamples(({ rules, digits, solutions, random }) => {
      const symmetry = SYMMETRIES[Math.floor(random() * SYMMETRIES.length)];
      const minimal = minimize(rules, digits, symmetry)!;
      if (solutions.length === 0) return assert.deepEqual(minimal, digits);
      assert.equal(solve(rules, minimal).count, Math.min(2, solutions.length));
      for (const cells of symmetricSets(rules.shape.size, symmetry)) {
        if (cells.every((cell) => minimal[cell] === 0)) continue;
        assert.ok(cells.every((cell) => minimal[cell] === digits[cell]));
        if (solutions.length === 1) assert.equal(solve(rules, without(minimal, cells)).count, 2);
      }
    });
  });

  it('find the cells in which solutions differ', () => {
    holdsForSamples(({ rules, digits, solutions }) => {
      const isOpen = (cell: number) => new Set(solutions.map((each) => each[cell])).size > 1;
      assert.deepEqual(openCells(rules, digits), [...digits.keys()].filter(isOpen));
    });
  });

  it('find true candidates among many solutions, in one search or in many short ones', () => {
    const { rules } = readRuleLines('thermo r1c1 r2c2 r3c3\ncage 3 r4c1 r4c2', shapeOf(6));
    const givens = [...fromLine('.'.repeat(27) + '256562134')];
    const solutions = backtrack(givens, Infinity, rules);
    const expected = givens.map((_, cell) =>
      solutions.reduce((set, one) => set | setOf(one[cell]), 0),
    );
    assert.ok(solutions.length > 100);
    assert.deepEqual(trueCandidates(rules, givens).found, expected);
    let soFar = trueCandidates(rules, givens, 0);
    for (let seconds = 1e-5; !isDecided(soFar); seconds *= 1.2)
      soFar = trueCandidates(rules, givens, seconds, soFar);
    assert.deepEqual(soFar.found, expected);
  });

  it('add only clues that are needed to make a puzzle unique', () => {
    holdsForSamples(({ rules, digits, solutions }) => {
      const unique = makeUnique(rules, digits);
      if (!unique) return assert.equal(solutions.length, 0);
      assert.equal(backtrack(unique, 2, rules).length, 1);
      assert.ok(cluesOf(digits).every((cell) => unique[cell] === digits[cell]));
      for (const cell of cluesOf(unique).filter((each) => digits[each] === 0)) {
        assert.equal(backtrack(without(unique, [cell]), 2, rules).length, 2);
      }
    });
  });

  it('add one clue where one is enough', () => {
    const puzzle = minimalPuzzle(seededRandom('one'));
    const clues = cluesOf(puzzle);
    for (const cell of clues) {
      assert.equal(cluesOf(makeUnique(CLASSIC, without(puzzle, [cell]))!).length, clues.length);
    }
  });

  it('give no answer when a search is undecided', () => {
    const rules = plainRules(6);
    const full = anySolution(rules, blankGrid(6)) as Digits;
    const limits = { maxGuesses: 0 };
    assert.equal(minimize(rules, full, 'none', limits), null);
    for (const search of [redundantClues, openCells, makeUnique]) {
      assert.equal(search(rules, [1, ...blankGrid(6).slice(1)], limits), null);
    }
  });
});
