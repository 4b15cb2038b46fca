import assert from 'node:assert/strict';
import { check, count, grade, solve } from '../../../src';
import { matrixOf, OTHER, PUZZLE, rowsOf, SOLUTION } from '../../support/samples';

const IMPOSSIBLE = '.234567891'.padEnd(81, '.');
const OTHER_SOLUTION = solve(OTHER).text!;
const verdicts = (puzzles: string, output: string) =>
  grade(puzzles, output)
    .answers.map(({ verdict }) => verdict)
    .join(' ');
const jsonLines = (...records: object[]) => records.map((one) => JSON.stringify(one)).join('\n');
const spaced = (line: string) =>
  rowsOf(line)
    .map((row) => [...row].join(' '))
    .join('\n');

describe('grade', () => {
  const set = jsonLines({ id: 'a', puzzle: PUZZLE }, { id: 'b', puzzle: OTHER });

  it('pairs records by their ids, or else in order, and never by another record', () => {
    assert.equal(
      verdicts(set, jsonLines({ id: 'b', output: OTHER_SOLUTION }, { id: 'a', output: SOLUTION })),
      'solved solved',
    );
    assert.equal(
      verdicts(set, jsonLines({ output: OTHER_SOLUTION }, { output: SOLUTION })),
      'wrong wrong',
    );
    assert.equal(
      verdicts(set, jsonLines({ output: 'I give up.' }, { output: SOLUTION })),
      'missing wrong',
    );
    assert.equal(
      verdicts(set, jsonLines({ id: 'c', output: SOLUTION }, { id: 'b', output: OTHER_SOLUTION })),
      'missing solved',
    );
  });

  it('never takes the expected answer for the response', () =>
    assert.equal(
      verdicts(set, jsonLines({ id: 'a', answer: SOLUTION, response: 'Too hard.' })),
      'missing missing',
    ));

  it('takes nothing that touches a grid for a cell', () => {
    for (const grid of [SOLUTION, spaced(SOLUTION)]) {
      for (const [before, after] of [
        ['<answer>', '</answer>'],
        ['<final>', '</final>'],
        ['**', '**'],
        ['It is ', '.'],
        ['`', '`'],
        ['\\boxed{', '}'],
      ])
        assert.equal(verdicts(PUZZLE, before + grid + after), 'solved', before + grid);
    }
  });

  it('takes "no solution" for the answer to a puzzle that has none', () => {
    const puzzles = [PUZZLE, IMPOSSIBLE, OTHER].join('\n');
    assert.equal(
      verdicts(puzzles, `${SOLUTION}\nUnsolvable\n${OTHER_SOLUTION}\n1 puzzle had no solution`),
      'solved solved solved',
    );
    assert.equal(
      verdicts(puzzles, `No solution\n${IMPOSSIBLE} has no solution\n`),
      'wrong solved missing',
    );
    const [, silent] = grade(puzzles, `${SOLUTION}\n${OTHER_SOLUTION}\nunsolvable: 0`).answers;
    assert.deepEqual([silent.verdict, silent.problems[0].code], ['missing', 'no-solution']);
  });

  it('gives the share of blanks that are right', () => {
    const [blanks, others] = [PUZZLE, OTHER].map((line) => line.split('.').length - 1);
    const graded = grade(
      `${PUZZLE}\n${OTHER}`,
      SOLUTION.slice(0, 80) + (SOLUTION[80] === '1' ? '2' : '1'),
    );
    assert.deepEqual(
      graded.answers.map(({ cells }) => cells),
      [(blanks - 1) / blanks, 0],
    );
    assert.equal(graded.cells, (blanks - 1) / (blanks + others));
  });
});

describe('the functions on text', () => {
  it('take rows of numbers', () => {
    assert.equal(grade(matrixOf(PUZZLE), matrixOf(SOLUTION)).solved, 1);
    assert.deepEqual(
      [solve(matrixOf(PUZZLE)).text, check(matrixOf(SOLUTION))[0].verdict],
      [SOLUTION, 'solved'],
    );
    assert.equal(
      check(matrixOf(SOLUTION).with(0, [12, ...matrixOf(SOLUTION)[0].slice(1)]))[0].verdict,
      'unreadable',
    );
  });

  it('count solutions', () => {
    assert.deepEqual(count('.'.repeat(16)), { solutions: 288, exact: true });
    assert.deepEqual(count('.'.repeat(16), { limit: 5 }), { solutions: 5, exact: false });
  });

  it('throw for an argument that they do not know, but can be mapped', () => {
    assert.throws(
      () => (check as (...all: unknown[]) => unknown)(SOLUTION, { against: OTHER }),
      /use grade/,
    );
    assert.throws(() => count(PUZZLE, { most: 2 } as never), /no option "most"/);
    assert.deepEqual([PUZZLE, OTHER].map(check).flat().length, 2);
  });
});
