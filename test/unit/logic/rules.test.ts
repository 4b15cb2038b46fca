import assert from 'node:assert/strict';
import fc from 'fast-check';
import { isSound } from '../../../bench/games';
import { solutionPath } from '../../../src/logic/path';
import { seededRandom } from '../../../src/logic/random';
import { levelOfPuzzle, rate } from '../../../src/logic/rating';
import { afterStep } from '../../../src/logic/step';
import { needs, techniqueNamed, TECHNIQUES } from '../../../src/logic/technique-names';
import { startOf } from '../../../src/model/position';
import { holds } from '../../support/property';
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
    assert.ok(path.some(({ text }) => text.startsWith('No step that a person would find')));
    assert.ok(path.every((step) => isSound(step, solution)));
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
