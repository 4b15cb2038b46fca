import assert from 'node:assert/strict';
import fc from 'fast-check';
import { isSound } from '../../../bench/games';
import { afterStep } from '../../../src/logic/after-step';
import { solutionPath } from '../../../src/logic/path';
import { seededRandom } from '../../../src/logic/random';
import { levelOfPuzzle, rate } from '../../../src/logic/rating';
import { needs, techniqueNamed, TECHNIQUES } from '../../../src/logic/technique-names';
import { lowestBit } from '../../../src/model/bits';
import { fromLine } from '../../../src/model/digits';
import { startOf } from '../../../src/model/position';
import { KNOWN_RULES, plainRules } from '../../../src/model/rules';
import type { Rule } from '../../../src/model/rules/rule';
import { holds } from '../../support/property';
import { play } from './play';
import { RECTANGLE } from './puzzles';
import { anyPuzzle, puzzleOf } from './variants';

describe('any size and rules', () => {
  it('have a sound path, and a rating that names its techniques', () => {
    const property = fc.property(anyPuzzle, ({ position, solution }) => {
      fc.pre(position.givens.includes(0));
      const path = solutionPath(position);
      for (const step of path) assert.ok(isSound(step, solution), step.text);
      assert.deepEqual(path.reduce(afterStep, position).grid, solution);
      const { rating, level, techniques } = rate(position)!;
      const used = [...new Set(path.map(({ technique }) => technique))];
      assert.deepEqual(techniques, used.slice(0, techniques.length));
      assert.deepEqual([rating, level], [null, levelOfPuzzle(position)]);
      for (const name of used) assert.ok(techniqueNamed(name), name);
    });
    holds(property, 20);
  });

  it('spell digits as the puzzle does, up to 25x25', () => {
    const { position, solution } = puzzleOf(25, [], seededRandom('large'), 0.8);
    const symbols = [...'.abcdefghijklmnopqrstuvwxy'];
    const path = solutionPath({ ...position, symbols }, { count: 1, solution });
    assert.ok(path.length > 100);
    for (const { place, text } of path)
      assert.ok(text.endsWith(` ${symbols[place[0].digit]}.`), text);
  });

  it('have a next step where no short argument is known', () => {
    const { position, solution } = puzzleOf(16, [], seededRandom('stuck'), 0.1);
    const path = solutionPath(position);
    assert.ok(path.some(({ text }) => text.startsWith('No short argument')));
    assert.ok(path.every((step) => isSound(step, solution)));
  });
});

describe('a rule that the techniques have never met', () => {
  const less: Rule = {
    name: 'less',
    sentence: 'The first cell is less than the second.',
    constraints: ({ cells = [] }) => [
      {
        code: 'cage-sum',
        name: 'the inequality',
        cells,
        breach: (digits) =>
          digits[cells[1]] && digits[cells[0]] > digits[cells[1]] ? 'No.' : undefined,
        describe: () => '',
        narrow: ([low, high]) => [
          low & ((1 << (31 - Math.clz32(high))) - 1),
          high & (~1 << lowestBit(low)),
        ],
      },
    ],
  };
  before(() => (KNOWN_RULES as Rule[]).push(less));
  after(() => (KNOWN_RULES as Rule[]).pop());

  it('gives steps by its own narrowing', () => {
    const rules = { ...plainRules(4), extras: [{ kind: 'less', cells: [0, 1] }] };
    const { steps, end } = play(startOf(fromLine('..343412..434321'), rules));
    assert.equal(end, 'Every cell is filled, and no known rule is broken.');
    assert.match(steps[0].text, /^The inequality cannot be .*: remove 1 from r1c2; 2 from r1c1\.$/);
  });
});

describe('the names of techniques', () => {
  it('are found however they are typed', () => {
    for (const text of ['x-wing', 'X-Wing', 'xwing', 'X wing'])
      assert.equal(techniqueNamed(text)?.id, 'x-wing');
    assert.equal(techniqueNamed('wing'), undefined);
    assert.equal(new Set(TECHNIQUES.map(({ id }) => techniqueNamed(id))).size, TECHNIQUES.length);
  });

  it('match any step of a solution, in any of its types', () => {
    const rating = rate(startOf(RECTANGLE))!;
    const asked = ['unique-rectangle', 'hidden-single', 'unique-loop'];
    assert.deepEqual(
      asked.map((id) => needs(rating, techniqueNamed(id)!)),
      [true, true, false],
    );
  });
});
