import assert from 'node:assert/strict';
import fc from 'fast-check';
import { fullGrid, minimalPuzzle } from '../../../bench/grids';
import { blankGrid, type Digits } from '../../../src/model/digits';
import { CLASSIC, plainRules } from '../../../src/model/rules';
import { range } from '../../../src/model/shape';
import { seededRandom, shuffled } from '../../../src/logic/random';
import { findMistakes } from '../../../src/solver/mistakes';
import { solve } from '../../../src/solver/solve';
import { holds } from '../../support/property';
import { backtrack } from './backtracker';

const CELLS = range(81);
const NONE = { cells: [], together: false };
const EMPTY_GRID = CELLS.map(() => 0);

function fill(digits: Digits, entries: Record<number, number>) {
  return digits.map((digit, cell) => entries[cell] ?? digit);
}

function blame(givens: Digits, entries: Record<number, number>, rules = CLASSIC) {
  return findMistakes({ rules, givens, grid: fill(givens, entries) }, solve(rules, givens));
}

describe('findMistakes', () => {
  it('names the entries that differ from the only solution', () => {
    const givens = minimalPuzzle(seededRandom('blame'));
    const [solution] = backtrack(givens, 1);
    const [a, b, c] = CELLS.filter((cell) => givens[cell] === 0);
    const wrong = (cell: number) => (solution[cell] % 9) + 1;
    assert.deepEqual(blame(givens, { [b]: solution[b] }), NONE);
    assert.deepEqual(blame(givens, { [a]: wrong(a), [b]: solution[b], [c]: wrong(c) }), {
      cells: [a, c],
      together: false,
    });
  });

  it('blames no entry when the givens have no solution', () => {
    assert.deepEqual(blame(fill(EMPTY_GRID, { 0: 1, 1: 1 }), { 2: 1 }), NONE);
  });

  it('accepts any completion of an ambiguous puzzle', () => {
    assert.deepEqual(blame(EMPTY_GRID, fullGrid(seededRandom('any'))), NONE);
  });

  it('names only the entry that fits no solution of an ambiguous puzzle', () => {
    const givens = fill(EMPTY_GRID, { 0: 1 });
    assert.deepEqual(blame(givens, { 8: 1, 40: 5 }), { cells: [8], together: false });
  });

  it('names the first entry that cannot stand with those before it', () => {
    const entries = { 3: 4, 20: 7, 26: 7, 70: 2, 71: 2 };
    assert.deepEqual(blame(EMPTY_GRID, entries), { cells: [26], together: true });
  });

  it('blames an entry that only a further rule forbids', () => {
    const givens = fill(blankGrid(6), { 0: 1 });
    const rules = plainRules(6);
    assert.deepEqual(blame(givens, { 35: 1 }, rules), NONE);
    const diagonal = { ...rules, extras: [{ kind: 'diagonal', cells: [] }] };
    assert.deepEqual(blame(givens, { 35: 1 }, diagonal), { cells: [35], together: false });
  });

  it('neither blames nor clears an entry when a search is undecided', () => {
    const [rules, givens] = [plainRules(16), blankGrid(16)];
    const position = { rules, givens, grid: fill(givens, { 0: 7, 100: 9 }) };
    assert.equal(findMistakes(position, { count: null }), null);
    assert.equal(findMistakes(position, solve(rules, givens), { maxGuesses: 1 }), null);
  });

  it('agrees with a list of all the solutions', () => {
    const agrees = fc.property(fc.nat(), (seed) => {
      const random = seededRandom(String(seed));
      const blanks = shuffled(CELLS, random).slice(0, 48);
      const givens = fullGrid(random).map((digit, cell) => (blanks.includes(cell) ? 0 : digit));
      const all = backtrack(givens, Infinity);
      const entries = CELLS.filter((cell) => blanks.includes(cell) && random() < 0.3);
      const pick = (cell: number) => (random() < 0.03 ? 5 : shuffled(all, random)[0][cell]);
      const grid = givens.map((digit, cell) => (entries.includes(cell) ? pick(cell) : digit));
      const stand = (cells: number[]) =>
        all.some((solution) => cells.every((cell) => solution[cell] === grid[cell]));
      const wrong = entries.filter((cell) => !stand([cell]));
      const first = entries.find((last) => !stand(entries.filter((cell) => cell <= last)));
      const together = wrong.length === 0 && first !== undefined;
      assert.deepEqual(blame(givens, grid), {
        cells: together ? [first] : wrong,
        together,
      });
    });
    holds(agrees, 60);
  });
});
