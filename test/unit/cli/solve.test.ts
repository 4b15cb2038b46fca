import assert from 'node:assert/strict';
import {
  AMBIGUOUS,
  CLASHING,
  IMPOSSIBLE,
  lines,
  PUZZLE,
  records,
  SOLUTION,
  TOO_SHORT,
  useFolder,
} from './run';

describe('sudoku solve', () => {
  const { sudoku } = useFolder();

  it('prints one line for each puzzle, and the reasons on standard error', async () => {
    const { code, stdout, stderr } = await sudoku('solve -', lines(IMPOSSIBLE, TOO_SHORT, PUZZLE));
    assert.deepEqual([code, stdout], [1, lines('# no solution', '# unreadable', SOLUTION)]);
    assert.match(stderr, /^-:1:1: .*No digit fits r1c1.*\n-:2:1: .*80 cells.*\n$/);
  });

  it('warns of ambiguity without failing', async () => {
    const { code, stdout, stderr } = await sudoku('solve -', AMBIGUOUS);
    assert.equal(code, 0);
    assert.match(stdout, /^1[1-9]{80}\n$/);
    assert.match(stderr, /more than one solution/);
  });

  it('solves the givens, whatever was entered', async () => {
    const input = lines(`${PUZZLE},${CLASHING}`, CLASHING, TOO_SHORT);
    const classic = { title: null, size: 9, rules: [] };
    assert.deepEqual(records((await sudoku('solve --json -', input)).stdout), [
      { file: '-', line: 1, solutions: 1, solution: SOLUTION, ...classic },
      { file: '-', line: 2, solutions: 0, solution: null, ...classic },
      { file: '-', line: 3, solutions: null, solution: null, title: null, size: null, rules: null },
    ]);
  });
});
