import assert from 'node:assert/strict';
import { AMBIGUOUS, lines, PUZZLE, records, rows, SOLUTION, TOO_SHORT, useFolder } from './run';

const HARD = '...57..31..1...7.......1.5..97..52.8.5..3..7.4.87..51..8.9.......4...9..61..87...';
const EASY = '9......5....4.9.83...6....9..13..4...428.157...6..29..7....6...45.2.3....1......5';
const turned = (line: string) => [...line].reverse().join('');

describe('sudoku filter', () => {
  const { save, sudoku } = useFolder();
  const filter = async (options: string, input: string) =>
    (await sudoku(`filter ${options} -`, input)).stdout;

  for (const [options, kept] of [
    ['--rating 4..4.3', [HARD]],
    ['--rating ..1.2', [EASY]],
    ['--level easy --level hard', [HARD, EASY]],
    ['--clues 1', [AMBIGUOUS]],
    ['--unique --clues 29..', [HARD, SOLUTION]],
    ['--needs hidden-single', [HARD, EASY]],
    ['--needs hidden-single,grouped-skyscraper', [HARD]],
    ['--sort rating', [EASY, HARD, AMBIGUOUS, SOLUTION]],
    ['--sort clues', [AMBIGUOUS, EASY, HARD, SOLUTION]],
  ] as const) {
    it(`takes ${options}`, async () => {
      assert.equal(await filter(options, lines(HARD, AMBIGUOUS, SOLUTION, EASY)), lines(...kept));
    });
  }

  it('keeps the first of puzzles that are the same but for a symmetry', async () => {
    const relabelled = turned(HARD).replace(/\d/g, (digit) => String(10 - Number(digit)));
    assert.equal(await filter('--distinct', lines(HARD, EASY, relabelled)), lines(HARD, EASY));
  });

  it('prints titles, ids, frames and sections as they were written', async () => {
    const framed = lines('# Monday, hard', '-'.repeat(11), ...rows(HARD).map((row) => `|${row}|`));
    const listed = lines(`id-7\t${HARD.replaceAll('.', '0')}  # from Ann`);
    const game = lines('[Puzzle]', ...rows(HARD), '[State]', ...rows(HARD));
    const input = [framed, lines('# Tuesday', EASY), listed, game].join('\n');
    assert.equal(await filter('--level hard', input), [framed, listed, game].join('\n'));
  });

  it('keeps a list a list', async () => {
    const list = lines('# From', '# three', '# books', HARD, EASY, '# Sunday', PUZZLE);
    assert.equal(await filter('--unique', list), list);
  });

  it("keeps a table's header", async () => {
    const [header, easy, hard] = ['id,puzzle,author', `1,${EASY},"Lee, A."`, `2,${HARD},Bo`];
    assert.equal(await filter('--level hard', lines(header, easy, hard)), lines(header, hard));
  });

  it('never changes the rules of a puzzle, or prints one that did not pass', async () => {
    save({
      diagonal: lines('[Rules]', 'diagonal', '[Puzzle]', AMBIGUOUS, HARD, EASY),
      classic: lines(PUZZLE),
      below: lines(...rows(HARD), '[Rules]', 'anti-king'),
      json: JSON.stringify([AMBIGUOUS, HARD]),
    });
    const read = async (input: string, files = '-') =>
      records((await sudoku(`check --json ${files}`, input)).stdout)
        .filter(({ givens }) => givens !== AMBIGUOUS)
        .map(({ givens, rules }) => [givens, rules]);
    for (const files of ['diagonal classic below json', 'json below diagonal classic']) {
      const { code, stdout } = await sudoku(`filter --clues 2.. ${files}`);
      assert.deepEqual([code, await read(stdout)], [0, await read('', files)], files);
      assert.ok(!stdout.includes(AMBIGUOUS));
    }
  });

  it('names an unreadable puzzle, and fails', async () => {
    const { code, stdout, stderr } = await sudoku('filter --clues 17.. -', lines(TOO_SHORT, EASY));
    assert.deepEqual([code, stdout], [1, lines(EASY)]);
    assert.match(stderr, /^-:1:1: error: This line has 80 cells/);
  });
});

describe('sudoku filter, on records', () => {
  const { save, sudoku } = useFolder();
  const hard = async (input: string) => sudoku('filter --level hard -', input);
  const record = (puzzle: string, id: number) => ({ id, puzzle, note: `Note\n${id}` });

  it('keeps each whole, in its own syntax, under its header', async () => {
    for (const count of [3, 40]) {
      const all = Array.from({ length: count }, (_, id) => record(id % 2 ? HARD : EASY, id));
      const kept = all.filter(({ id }) => id % 2);
      for (const wrap of [(list: object[]) => list, (puzzles: object[]) => ({ by: 'me', puzzles })])
        assert.deepEqual(
          JSON.parse((await hard(JSON.stringify(wrap(all), null, 2))).stdout),
          wrap(kept),
        );
      const asLines = (list: object[]) => lines(...list.map((one) => JSON.stringify(one)));
      assert.equal((await hard(asLines(all))).stdout, asLines(kept));
      const asTable = (list: typeof all) =>
        lines(
          'id\tpuzzle\tnote',
          ...list.map(({ id, puzzle, note }) => `${id}\t${puzzle}\t"${note}"`),
        );
      assert.equal((await hard(asTable(all))).stdout, asTable(kept));
    }
  });

  it('prints the puzzles alone from a form that is not parsed, and says so', async () => {
    const { stdout, stderr } = await hard(
      lines(`- grid: ${EASY}`, '  paper: Gazette', `- grid: "${HARD}"`),
    );
    assert.equal(stdout, lines(HARD));
    assert.match(stderr, /printed without the text around them/);
  });

  it('drops what another file holds in any disguise, and says which rows matched', async () => {
    save({
      train: lines(PUZZLE, turned(HARD)),
      test: lines('id,puzzle', `1,${EASY}`, `2,${HARD}`),
    });
    const { code, stdout, stderr } = await sudoku('filter --exclude train test');
    assert.deepEqual([code, stdout], [0, lines('id,puzzle', `1,${EASY}`)]);
    assert.match(stderr, /^test:3:1: information: This is the same puzzle as train:2\./);
    const missing = await sudoku('filter --exclude none test');
    assert.deepEqual([missing.code, missing.stdout], [2, '']);
  });
});
