import assert from 'node:assert/strict';
import { AMBIGUOUS, lines, PUZZLE, records, SOLUTION, useFolder } from './run';

describe('sudoku generate and sudoku rate', () => {
  const { sudoku } = useFolder();

  it('agree on the level', async () => {
    const puzzles = await sudoku('generate --count 3 --level hard --seed 1 --layout ruled');
    const ratings = records((await sudoku('rate --json -', puzzles.stdout)).stdout);
    assert.deepEqual(
      ratings.map(({ line, level }) => [line, level]),
      [
        [1, 'hard'],
        [13, 'hard'],
        [25, 'hard'],
      ],
    );
    assert.deepEqual(Object.keys(ratings[0]), [
      'file',
      'line',
      'rating',
      'exact',
      'level',
      'technique',
      'techniques',
      'title',
      'size',
      'rules',
    ]);
  });

  it('generate gives the same puzzles for the same seed only', async () => {
    const [first, again, other] = await Promise.all(
      ['a', 'a', 'b'].map((seed) => sudoku(`generate --seed ${seed}`)),
    );
    assert.match(first.stdout, /^[1-9.]{81}\n$/);
    assert.equal(again.stdout, first.stdout);
    assert.notEqual(other.stdout, first.stdout);
  });

  it('rate starts each line with the rating, and its output is a puzzle file', async () => {
    const { code, stdout } = await sudoku('rate -', lines(PUZZLE, AMBIGUOUS, SOLUTION));
    assert.equal(code, 1);
    assert.match(
      stdout,
      /^\d\.\d {2}[1-9.]{81} \w+, .+\n# more than one solution\n# already solved\n$/,
    );
    assert.equal((await sudoku('solve -', stdout)).stdout, lines(SOLUTION));
  });
});
