import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { fullGrid, minimalPuzzle, reshuffled, sparseGrid } from '../../../bench/grids';
import { digitsIn } from '../../../src/model/bits';
import { candidatesAt } from '../../../src/model/candidates';
import { fromLine, toLine, type Digits } from '../../../src/model/digits';
import { geometryOf } from '../../../src/model/geometry';
import { CLASSIC } from '../../../src/model/rules';
import { seededRandom, shuffled, type Random } from '../../../src/logic/random';
import { solve } from '../../../src/solver/solve';
import { corpusLines, corpusPath, describeWithCorpus } from '../../support/corpus';
import { holds } from '../../support/property';
import { backtrack, breaksNoRule } from './backtracker';

const NINE = geometryOf(CLASSIC);
const { cells: CELLS, digits: DIGITS, peers: PEERS } = NINE;
const EMPTY_GRID = CELLS.map(() => 0);

function withDigit(digits: Digits, cell: number, digit: number) {
  return digits.map((old, at) => (at === cell ? digit : old));
}

function expectCount(digits: Digits, count: number) {
  const result = solve(CLASSIC, digits);
  assert.equal(result.count, count, toLine(digits));
  if (!result.count) return result;
  const { solution } = result;
  assert.ok(solution.every((digit, cell) => digit > 0 && digit === (digits[cell] || digit)));
  assert.ok(breaksNoRule(solution));
  return result;
}

function thinned(digits: Digits, clues: number, random: Random) {
  const kept = shuffled(CELLS, random).slice(0, clues);
  return digits.map((digit, cell) => (kept.includes(cell) ? digit : 0));
}

const KINDS: Record<string, (random: Random) => Digits> = {
  sound: minimalPuzzle,
  thinned: (random) => thinned(fullGrid(random), 25 + random() * 57, random),
  sparse: (random) => sparseGrid(random() * 9, random),
  scattered: (random) => sparseGrid(26 + random() * 10, random),
  'over-filled': (random) => {
    const digits = minimalPuzzle(random);
    const cell = shuffled(CELLS, random).find((cell) => digits[cell] === 0)!;
    return withDigit(digits, cell, shuffled(digitsIn(candidatesAt(NINE, digits, cell)), random)[0]);
  },
  broken: (random) => {
    const digits = thinned(fullGrid(random), 30 + random() * 52, random);
    return withDigit(digits, shuffled(CELLS, random)[0], shuffled(DIGITS, random)[0]);
  },
};

describe('solve, on classic grids', () => {
  for (const [kind, make] of Object.entries(KINDS)) {
    it(`agrees with plain backtracking on ${kind} grids`, () => {
      const agrees = fc.property(fc.nat(), (seed) => {
        const digits = make(seededRandom(String(seed)));
        const result = expectCount(digits, backtrack(digits, 2).length);
        if (result.count !== 2) return;
        const { cell, digits: pair } = result.differs;
        assert.ok(pair[0] < pair[1] && pair.includes(result.solution[cell]));
        const agreed = digits.map((digit, at) => (at < cell ? result.solution[at] : digit));
        for (const digit of pair)
          assert.equal(backtrack(withDigit(agreed, cell, digit), 1).length, 1);
      });
      holds(agrees, 60);
    });
  }

  it('finds many solutions for an empty grid, and one for a full grid', () => {
    expectCount(EMPTY_GRID, 2);
    expectCount(fullGrid(seededRandom('full')), 1);
  });

  it('finds none when any two peers hold the same digit', () => {
    for (const cell of CELLS) {
      const digit = DIGITS[cell % 9];
      const digits = withDigit(EMPTY_GRID, cell, digit);
      for (const peer of PEERS[cell]) expectCount(withDigit(digits, peer, digit), 0);
    }
  });

  it('finds none when a value is no digit', () => {
    for (const value of [-1, 10, 1.5, NaN]) expectCount(withDigit(EMPTY_GRID, 40, value), 0);
  });

  it('refuses a grid of the wrong size', () => {
    assert.throws(() => solve(CLASSIC, [1, 2, 3]), new RangeError('The grid has 3 cells, not 81.'));
  });
});

describeWithCorpus('solve, on the public lists', () => {
  const counts = {
    '17-clue.txt': 1,
    'top1465.txt': 1,
    'hardest.txt': 1,
    'many-solutions.txt': 2,
    'rated-exchange.txt': 1,
    'rated-generated.tsv': 1,
  };
  for (const [name, count] of Object.entries(counts)) {
    it(`counts every puzzle of ${name}`, () => {
      const lines = corpusLines(name);
      assert.ok(lines.length > 0);
      for (const line of lines) expectCount(fromLine(/[\d.]{81}/.exec(line)![0]), count);
    }).timeout(120_000);
  }

  it('refutes the sparse impossible grid in any disguise', () => {
    const text = readFileSync(corpusPath('files', 'cases', 'sparse-impossible.sudoku'), 'utf8');
    const digits = fromLine(text.replace(/\s/g, ''));
    const random = seededRandom('impossible');
    for (let copy = 0; copy < 50; copy++) expectCount(reshuffled(digits, random), 0);
  });
});
