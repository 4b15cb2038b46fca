import assert from 'node:assert/strict';
import { planFor } from '../../../src/logic/generate/plan';
import type { Wish } from '../../../src/logic/generate/wish';
import {
  gridQuestion,
  type NewText,
  puzzleQuestion,
  type Question,
} from '../../../src/setting/new-choices';
import { emptyGrid, newGame } from '../../../src/setting/new-puzzles';
import { solve } from '../../../src/solver/solve';
import { readText } from '../../../src/text/reader';

/** The wish that these answers make. They must leave no question open. */
function answer(question: Question | undefined, ...labels: string[]): Wish {
  if (labels.length === 0) return (assert.equal(question, undefined), {});
  const { wish, next } = question!.choices.find(({ label }) => label === labels[0])!;
  return { ...wish, ...answer(next, ...labels.slice(1)) };
}

function everyWish({ choices }: Question): Wish[] {
  return choices.flatMap(({ wish, next }) =>
    (next ? everyWish(next) : [{}]).map((rest) => ({ ...wish, ...rest })),
  );
}

describe('a new game', () => {
  it('is one answer away for a 9x9', () => {
    assert.deepEqual(answer(puzzleQuestion(), 'Hard'), { level: 'hard' });
  });

  for (const [title, ...labels] of [
    ['Easy 6x6 puzzle', 'Another size…', '6x6', 'Easy'],
    ['6x6 killer puzzle', 'A variant…', 'Killer', '6x6', 'Any level'],
    ['Jigsaw puzzle', 'A variant…', 'Jigsaw', '9x9', 'Any level'],
    ['4x4 puzzle', 'Another size…', '4x4'],
    ['Easy 6x6 XV puzzle', 'A variant…', 'XV', '6x6', 'Easy'],
    ['6x6 little killer puzzle', 'A variant…', 'Little killer', '6x6', 'Any level'],
    ['6x6 killer thermo puzzle', 'A variant…', 'Killer and thermo', '6x6', 'Any level'],
    ['X-Wing practice', 'Practise a technique…', 'X-Wing'],
    ['Naked Single practice', 'Practise a technique…', 'Naked Single'],
  ]) {
    it(`makes "${title}", which reads back as a game with one solution`, () => {
      const made = newGame('seed', answer(puzzleQuestion(), ...labels)) as NewText;
      const [puzzle, ...others] = readText(made.text);
      assert.deepEqual([made.title, puzzle.title, puzzle.form], [title, title, 'game']);
      assert.deepEqual([...others, ...puzzle.problems, ...puzzle.notices], []);
      assert.equal(solve(puzzle.position.rules, puzzle.position.givens).count, 1);
    });
  }

  it('is offered only in sizes that its rules allow', () => {
    const wishes = everyWish(puzzleQuestion());
    for (const wish of wishes) assert.doesNotThrow(() => planFor(wish), JSON.stringify(wish));
    const small = wishes.filter(({ size = 9, level }) => size <= 6 && !level);
    for (const wish of small) assert.ok('text' in newGame('seed', wish), JSON.stringify(wish));
  }).timeout(20_000);

  it('says why a wish cannot be met', () => {
    assert.ok('refusal' in newGame('seed', { size: 7 }));
  });
});

describe('a new empty grid', () => {
  it('reads back in its size for every kind on offer', () => {
    for (const wish of everyWish(gridQuestion())) {
      const grid = emptyGrid(wish);

      const read = readText(grid.text).map(({ position, problems }) => [
        position.rules.shape.size,
        problems,
      ]);
      assert.deepEqual(read, [[wish.size, []]], grid.title);
    }
  });
});
