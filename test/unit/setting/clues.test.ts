import assert from 'node:assert/strict';
import { fromLine } from '../../../src/model/digits';
import { CLASSIC } from '../../../src/model/rules';
import { solve } from '../../../src/solver/solve';
import { applyEdits } from '../../../src/text/write/edits';
import { AMBIGUOUS, game, PUZZLE, SOLUTION, withCells } from '../../support/samples';
import { localService } from '../../support/service';
import { until } from '../../support/until';

describe("a setter's fixes", () => {
  const { setting, open, dispose } = localService();
  const { redundantClues } = setting;
  const GENEROUS = SOLUTION.slice(0, 18) + PUZZLE.slice(18);
  const countOf = (line: string) => solve(CLASSIC, fromLine(line)).count;
  const without = (line: string, cell: number) => [...line].with(cell, '.').join('');
  const redundantIn = (line: string) =>
    [...line].flatMap((digit, cell) =>
      digit !== '.' && countOf(without(line, cell)) === 1 ? cell : [],
    );
  after(dispose);

  async function fixed(
    file: ReturnType<typeof open>,
    line: number,
    character: number,
    title: RegExp,
  ) {
    const fix = setting
      .clueFixesAt(file.document, { line, character })
      .find((one) => title.test(one.title));
    return applyEdits(file.lines.join('\n'), await setting.editsOfClueFix(file.document, fix!));
  }

  it('fade the redundant clues, remove one, and fade those that are then left', async () => {
    const file = open(GENEROUS);
    const faded = () => redundantClues.of(file.document).map(({ span }) => span.start);
    await redundantClues.toggle(file.document, file.document.summaries[0]);
    assert.deepEqual(faded(), redundantIn(GENEROUS));
    const [first] = faded();
    const text = await fixed(file, 0, first, /^Remove the/);
    assert.equal(text, without(GENEROUS, first));
    file.replace(0, 0, text);
    await until(() => faded().length > 0);
    assert.deepEqual(faded(), redundantIn(text));
    await redundantClues.toggle(file.document, file.document.summaries[0]);
    assert.deepEqual(faded(), []);
  });

  it('remove clues until none is redundant, and keep the solution', async () => {
    const file = open(GENEROUS);
    await redundantClues.toggle(file.document, file.document.summaries[0]);
    const text = await fixed(file, 0, redundantIn(GENEROUS)[0], /until none/);
    assert.deepEqual(solve(CLASSIC, fromLine(text)), { count: 1, solution: fromLine(SOLUTION) });
    assert.deepEqual(redundantIn(text), []);
  });

  it('fade a sum or a whole line, and remove just that', async () => {
    const grid = '[Puzzle]\n1234\n3412\n2...\n4...';
    const cages = (rules: string) => `[Rules]\n${rules}\n${grid}`;
    const file = open(cages('cage 5 r3c2 r3c3 # first\ncage 3 r1c1 r1c2'));
    await redundantClues.toggle(file.document, file.document.summaries[0]);
    const lines = redundantClues.of(file.document).filter(({ span }) => span.line < 3);
    assert.deepEqual(
      lines.map(({ span }) => span),
      [{ line: 2, start: 0, end: 16 }],
    );
    assert.equal(await fixed(file, 2, 0, /^Remove the cage/), cages('cage 5 r3c2 r3c3 # first'));

    const spread = open(cages('cage 3 r1c1 r3c2').replace('3 r1c1', '4 r1c1'));
    await redundantClues.toggle(spread.document, spread.document.summaries[0]);
    assert.equal(await fixed(spread, 1, 5, /^Remove the sum/), cages('cage r1c1 r3c2'));
  });

  it('give the true candidates of a cell, and follow an edit', async () => {
    const { document, replace } = open('1234\n3412\n2...\n4...');
    const hover = () => redundantClues.hoverAt(document, { line: 2, character: 1 })?.text;
    assert.equal(hover(), undefined);
    await redundantClues.toggle(document, document.summaries[0]);
    await until(() => hover() === 'True candidates of r3c2: 1 and 3.');
    replace(3, 3, '43..');
    await until(() => hover() === 'True candidates of r3c2: 1.');
  });

  it('call no clue redundant in a puzzle with several solutions', async () => {
    const { document } = open(AMBIGUOUS);
    assert.match(await redundantClues.toggle(document, document.summaries[0]), /more than one/);
    assert.deepEqual(redundantClues.of(document), []);
  });

  it('make a puzzle unique with a clue that suits the entries', async () => {
    for (const digit of '58') {
      const file = open(game(AMBIGUOUS, withCells(AMBIGUOUS, { r3c6: digit })));
      await file.searched();
      const after = open(await fixed(file, 1, 0, /^Add clues/));
      const { result } = await after.check();
      assert.deepEqual([result.solutions, result.wrongEntries], [1, 0]);
      assert.equal(after.document.summaries[0].givens.match(/\./g)!.length, 3);
    }
  });
});
