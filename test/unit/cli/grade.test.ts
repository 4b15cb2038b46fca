import assert from 'node:assert/strict';
import { seededRandom } from '../../../src/logic/random';
import { STYLES } from './logs';
import {
  AMBIGUOUS,
  lines,
  PUZZLE,
  records,
  rows,
  SOLUTION,
  TOO_SHORT,
  useFolder,
  withCell,
} from './run';

const relabelled = (line: string, by: number) =>
  line.replace(/\d/g, (digit) => String(((Number(digit) + by - 1) % 9) + 1));
const turned = (line: string) => [...line].reverse().join('');
const verdictsOf = ({ answers }: { answers: { verdict: string }[] }) =>
  answers.map(({ verdict }) => verdict);

describe('sudoku grade', () => {
  const { save, sudoku } = useFolder();

  async function grade(puzzles: string, log: string) {
    save({ puzzles });
    return records((await sudoku('grade --json puzzles -', log)).stdout)[0];
  }

  it('gives every verdict right, in logs of every style', async () => {
    const random = seededRandom('logs');
    const set = [0, 1, 2, 3].map((by) => [PUZZLE, SOLUTION].map((line) => relabelled(line, by)));
    const empty = PUZZLE.lastIndexOf('.');
    const outcomes: [string, (solution: string) => string | undefined][] = [
      ['solved', (solution) => solution],
      ['solved', (solution) => solution],
      ['wrong', (solution) => withCell(solution, empty, solution[empty - 1])],
      ['wrong', (solution) => withCell(solution, empty, '.')],
      ['wrong', (solution) => solution.replace(/[12]/g, (digit) => (digit === '1' ? '2' : '1'))],
      ['missing', (solution) => turned(solution)],
      ['missing', () => undefined],
    ];
    const logs = Object.entries(STYLES).flatMap(([style, write]) =>
      Array.from({ length: 12 }, (_, index) => {
        const crashAt = index % 3 === 0 ? Math.floor(random() * set.length) : set.length;
        const picked = set.slice(0, crashAt).map(() => outcomes[Math.floor(random() * 7)]);
        const text = picked.flatMap(([, spoil], at) =>
          write(set[at][0], spoil(set[at][1]), at + 1),
        );
        if (crashAt < set.length) text.push('Segmentation fault (core dumped)');
        const verdicts = set.map((_, at) => picked[at]?.[0] ?? 'missing');
        return { file: `${style} ${index}`, text: lines('Solver v1.2', ...text), verdicts };
      }),
    );
    save({ puzzles: lines(...set.map(([puzzle]) => puzzle)) });
    save(Object.fromEntries(logs.map(({ file, text }) => [file, text])));
    const { stdout } = await sudoku([
      'grade',
      '--json',
      'puzzles',
      ...logs.map(({ file }) => file),
    ]);
    assert.deepEqual(
      records(stdout).map((record) => `${record.file}: ${verdictsOf(record)}`),
      logs.map(({ file, verdicts }) => `${file}: ${verdicts}`),
    );
  });

  it('prints a line for each output, then the details', async () => {
    const [second, third] = [1, 2].map((by) => relabelled(PUZZLE, by));
    save({
      puzzles: lines(PUZZLE, second, third),
      good: lines(...[2, 0, 1].map((by) => relabelled(SOLUTION, by))),
      bad: lines(PUZZLE, withCell(SOLUTION, 4, '3'), turned(SOLUTION)),
    });
    assert.equal((await sudoku('grade puzzles good')).code, 0);
    const { code, stdout } = await sudoku('grade puzzles good bad');
    assert.equal(code, 1);
    assert.equal(
      stdout,
      lines(
        'good: 3 of 3 solved.',
        'bad: 0 of 3 solved, 1 wrong and 2 missing. 33.3% of the blanks are right.',
        '',
        'bad:2:5: error: The answer to puzzle 1 is wrong: r1c5 is given as 2, but is 3 here. It has 3 more errors. [changed-given]',
        'bad: error: Puzzles 2 to 3 have no answer.',
        'bad:3:1: information: This grid answers no puzzle. [stray]',
      ),
    );
  });

  it('takes the last grid of a puzzle, and names an empty cell', async () => {
    const stage = withCell(PUZZLE, 0, SOLUTION[0]);
    assert.deepEqual(await grade(PUZZLE, lines(PUZZLE, stage, SOLUTION)), {
      file: '-',
      solved: 1,
      total: 1,
      cells: 1,
      answers: [{ puzzle: 1, verdict: 'solved', line: 3, problems: [], cells: 1 }],
    });
    const [{ problems }] = (await grade(PUZZLE, lines(SOLUTION, stage))).answers;
    const message = 'r1c2 is empty, like 52 other cells.';
    assert.deepEqual(problems, [
      { line: 2, column: 2, severity: 'error', code: 'unfinished', message },
    ]);
  });

  it('tells neighbours with one solution apart by order and by their echoes', async () => {
    const neighbour = withCell(PUZZLE, 0, SOLUTION[0]);
    const wrong = withCell(SOLUTION, 80, '9');
    const verdicts = async (...log: string[]) =>
      verdictsOf(await grade(lines(PUZZLE, neighbour), lines(...log)));
    assert.deepEqual(await verdicts(SOLUTION, wrong), ['solved', 'wrong']);
    assert.deepEqual(await verdicts(PUZZLE, neighbour, SOLUTION), ['missing', 'solved']);
    assert.deepEqual(await verdicts(PUZZLE, wrong, SOLUTION, neighbour), ['solved', 'missing']);
    assert.deepEqual(await verdicts(withCell(SOLUTION, 80, '.'), SOLUTION), ['solved', 'missing']);
  });

  it('accepts any of several solutions, and a full grid as its own answer', async () => {
    const other = relabelled(SOLUTION, 1);
    const record = await grade(lines(AMBIGUOUS, other), lines(SOLUTION, other));
    assert.deepEqual(verdictsOf(record), ['solved', 'solved']);
  });

  it('calls an answer that a crash cut short wrong', async () => {
    const record = await grade(PUZZLE, lines(...rows(SOLUTION).slice(0, 7), 'Killed'));
    assert.equal(record.answers[0].problems[0].code, 'row-count');
  });

  it('fails on a puzzle that cannot be read, and keeps the numbers of the rest', async () => {
    save({ puzzles: lines(TOO_SHORT, PUZZLE) });
    const { code, stdout, stderr } = await sudoku('grade --json puzzles -', SOLUTION);
    assert.deepEqual([code, verdictsOf(records(stdout)[0])], [1, ['missing', 'solved']]);
    assert.match(stderr, /^puzzles:1:1: error: This line has 80 cells/);
  });
});
