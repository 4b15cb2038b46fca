import assert from 'node:assert/strict';
import { generatePuzzle } from '../../../src/logic/generate/puzzle';
import { FAMILIES, GENERATED_RULES, type Wish } from '../../../src/logic/generate/wish';
import { seededRandom } from '../../../src/logic/random';
import { rate } from '../../../src/logic/rating';
import { LEVELS } from '../../../src/logic/scale';
import { centreOf } from '../../../src/model/figures';
import type { Position } from '../../../src/model/position';
import { KNOWN_RULES } from '../../../src/model/rules';
import { solve } from '../../../src/solver/solve';
import { readText } from '../../../src/text/reader';
import { positionText } from '../../../src/text/write/new-text';

const made = (rules: string, wish: Wish = {}) =>
  generatePuzzle(seededRandom('test'), { size: 6, rules: rules.split(','), ...wish });
const kindsIn = ({ rules }: Position) => [...new Set(rules.extras.map(({ kind }) => kind))];

describe('a generated puzzle with clues to place', () => {
  const placed = KNOWN_RULES.filter(
    ({ name, place }) => place && GENERATED_RULES.includes(name),
  ).map(({ name }) => name);
  for (const names of [
    ...placed,
    'kropki',
    'xv',
    'thermo,arrow',
    'killer,thermo',
    'jigsaw,region-sum',
  ]) {
    it(`needs each kind of its clues, and reads back: ${names}`, () => {
      const puzzle = made(names);
      const { rules, givens } = puzzle;
      assert.equal(solve(rules, givens).count, 1);
      for (const name of names.split(',').filter((one) => one !== 'jigsaw')) {
        const kinds = FAMILIES.get(name) ?? [name === 'killer' ? 'cage' : name];
        const extras = rules.extras.filter(({ kind }) => !kinds.includes(kind));
        assert.equal(solve({ ...rules, extras }, givens).count, 2);
      }
      const [read] = readText(positionText(puzzle, 'ruled'));
      assert.deepEqual(read.problems, []);
      assert.deepEqual(solve(read.position.rules, read.position.givens), solve(rules, givens));
    });
  }

  it('has lines that neither cross nor share a cell', () => {
    for (const seed of ['a', 'b', 'c']) {
      const { rules } = generatePuzzle(seededRandom(seed), {
        size: 8,
        rules: ['thermo', 'renban'],
        level: 'easy',
      });
      const cells = rules.extras.flatMap((extra) => extra.cells);
      // The two diagonals of a square have the same middle.
      const middles = rules.extras.flatMap((extra) =>
        extra.cells.slice(1).map((cell, at) => centreOf(rules.shape, extra.cells[at], cell).join()),
      );
      assert.equal(new Set(cells).size, cells.length);
      assert.equal(new Set(middles).size, middles.length);
    }
  });

  for (const level of LEVELS) {
    it(`has no clue that it could spare and stay ${level}`, () => {
      const puzzle = made('thermo', { level });
      assert.equal(rate(puzzle)?.level, level);
      for (const spared of puzzle.rules.extras) {
        const extras = puzzle.rules.extras.filter((extra) => extra !== spared);
        assert.notEqual(rate({ ...puzzle, rules: { ...puzzle.rules, extras } })?.level, level);
      }
    }).timeout(20_000);
  }

  it('gives every dot where its rule says so', () => {
    const puzzle = made('all-dots');
    assert.deepEqual(kindsIn(puzzle), ['white-dot', 'black-dot', 'all-dots']);
    assert.equal(solve(puzzle.rules, puzzle.givens).count, 1);
  });

  it('finds a grid for a rule that depends on the digits, whatever the seed', () => {
    for (const seed of 'abcdef') {
      const { rules, givens } = generatePuzzle(seededRandom(seed), {
        size: 6,
        rules: ['non-consecutive'],
      });
      assert.equal(solve(rules, givens).count, 1);
    }
  });

  it('takes x for the diagonals, and the names that people type', () => {
    assert.deepEqual(kindsIn(made('x')), ['diagonal']);
    assert.deepEqual(kindsIn(made('Little Killer,thermometer')), ['thermo', 'little-killer']);
  });

  it('is the same for the same seed', () => {
    assert.deepEqual(made('kropki,sandwich'), made('kropki,sandwich'));
  });
});
