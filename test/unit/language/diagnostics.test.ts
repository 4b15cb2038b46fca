import assert from 'node:assert/strict';
import { diagnose } from '../../../src/language/checking/diagnostics';
import type { SudokuDocument } from '../../../src/language/document/document';
import { findErrors } from '../../../src/language/checking/errors';
import { describeVerdict } from '../../../src/language/checking/verdict-words';
import { documentOf, editable, searched } from '../../support/documents';
import { AMBIGUOUS, compact, game, PUZZLE, SOLUTION, withCells } from '../../support/samples';

const listed = (document: SudokuDocument, solutions = true) =>
  (document.configure({ solutions, mistakes: false }), diagnose(document)).map(
    ({ span, code, message }) => `${span.line + 1}:${span.start + 1} ${code}: ${message}`,
  );
const problemsOf = (text: string) => listed(searched(documentOf(text)));

/** The fixture marks each expected problem with `^ code` on the line below it. */
function expectProblems(fixture: string) {
  const lines: string[] = [];
  const expected: string[] = [];
  for (const line of fixture.split('\n')) {
    if (!line.includes('^')) lines.push(line);
    for (const { 1: code, index } of line.matchAll(/\^ ([a-z-]+)/g))
      expected.push(`${lines.length}:${index + 1} ${code}`);
  }
  assert.deepEqual(
    problemsOf(lines.join('\n')).map((problem) => problem.split(': ')[0]),
    expected,
  );
}

describe('diagnostics', () => {
  it('flag each clashing cell once, even in a grid that is broken and still being typed', () => {
    expectProblems(`
      5 3 . . 7 . . 5 .
      ^ duplicate   ^ duplicate
      6 . . o 9 . . . .
            ^ bad-cell
      . 9 8 . . . . 6
      ^ row-length
      . . . . . . . . .
      ^ row-count
    `);
  });

  it('name every house, with the partners as related information', () => {
    const problems = diagnose(documentOf(compact(withCells(SOLUTION, { r3c5: '1' }))));
    assert.deepEqual(
      problems.map(({ message }) => message),
      [
        '1 is repeated in column 5 and box 2.',
        '1 is repeated in row 3.',
        '1 is repeated in row 3, column 5 and box 2.',
      ],
    );
    assert.deepEqual(
      problems[2].related!.map(({ message }) => message),
      ['1 is also at r2c5.', '1 is also at r3c1.'],
    );
  });

  it('flag a given that a state changes or clears', () => {
    assert.deepEqual(problemsOf(game(PUZZLE, withCells(PUZZLE, { r1c1: '.', r1c2: '3' }))), [
      '12:1 changed-given: r1c1 is given as 4, but is blank here.',
      '12:2 changed-given: r1c2 is given as 7, but is 3 here.',
    ]);
  });

  it('say nothing of an empty document, and no-puzzle of prose', () => {
    assert.deepEqual(problemsOf(' \n'), []);
    assert.deepEqual(problemsOf('hello\n'), ['1:1 no-puzzle: No Sudoku grid found.']);
  });

  it('report the solutions of the givens, unless that is turned off', () => {
    const empty = '.'.repeat(81);
    assert.deepEqual(problemsOf(AMBIGUOUS), [
      '1:1 many-solutions: This puzzle has more than one solution: r1c3 can be 5 or 8.',
    ]);
    assert.deepEqual(problemsOf(withCells(`1234.6789${empty.slice(9)}`, { r5c5: '5' })), [
      '1:5 no-solution: No digit fits r1c5. Row 1 has 1, 2, 3, 4, 6, 7, 8 and 9; column 5 has 5.',
    ]);
    assert.deepEqual(problemsOf(withCells(`123${empty.slice(3)}`, { r2c4: '9', r3c7: '9' })), [
      '1:4 no-solution: Row 1 has no place for 9.',
    ]);
    assert.deepEqual(listed(searched(documentOf(AMBIGUOUS)), false), []);
  });

  it('show mistakes only on request, each until its cell changes', () => {
    const { document, lines, replace } = editable(
      game(PUZZLE, withCells(PUZZLE, { r1c3: '2', r9c9: '2' })),
    );
    assert.deepEqual(listed(searched(document)), []);
    document.summaries[0].revealMistakes();
    assert.deepEqual(listed(document), [
      '12:3 mistake: 2 is wrong here.',
      '20:9 mistake: 2 is wrong here.',
    ]);
    for (const digit of '32') {
      replace(11, 11, [lines[11].replace(/(?<=^..)./, digit)]);
      document.read();
      assert.deepEqual(listed(searched(document)), ['20:9 mistake: 2 is wrong here.']);
    }
  });

  it('are capped with errors first, near the last edit, and say how many more there are', () => {
    const clash = withCells(PUZZLE, { r1c9: '7' });
    const { document, replace } = editable(`${AMBIGUOUS}\n`.repeat(10) + `${clash}\n`.repeat(1000));
    replace(900, 900, [clash]);
    document.read();
    const problems = diagnose(searched(document));
    const more = problems.pop();
    assert.equal(problems.length, 499);
    assert.ok(
      problems.every(({ code }) => code === 'duplicate') &&
        problems.some(({ span }) => span.line === 900),
    );
    assert.match(more!.message, /^1,511 more problems/);
  });
});

describe('the verdict', () => {
  const says = (text: string, verdict: string, words: RegExp) => {
    const document = searched(documentOf(text));
    const [summary] = document.summaries;
    const puzzle = document.puzzleOf(summary);
    assert.equal(summary.verdict, verdict);
    assert.match(describeVerdict(puzzle, findErrors(puzzle), summary.analysis), words);
  };
  const wrong = withCells(PUZZLE, { r1c3: '2' });

  it('congratulates on any completion of an ambiguous puzzle', () => {
    says(game(AMBIGUOUS, SOLUTION), 'solved', /^Congratulations/);
    says(
      game(AMBIGUOUS, withCells(SOLUTION, { r1c3: '5', r1c6: '8', r3c3: '8', r3c6: '5' })),
      'solved',
      /^Congratulations/,
    );
  });
  it('counts the empty cells', () =>
    says(PUZZLE, 'incomplete', /55 cells are empty\. It can be completed in exactly one way\.$/));
  it('says why and where text is unreadable', () =>
    says(compact(withCells(PUZZLE, { r4c2: 'o' })), 'unreadable', /line 4, column 2: "o" is not/));
  it('counts wrong entries and names none', () =>
    says(game(PUZZLE, wrong), 'dead-end', /completed: 1 entry is wrong\.$/));
  it('accuses no digit of a plain grid', () =>
    says(wrong, 'dead-end', /^No rule is broken, but the grid cannot be completed\./));
  it("does not blame the player for the puzzle's faults", () => {
    says(game(wrong), 'dead-end', /^The puzzle itself has no solution/);
    says(
      game(withCells(PUZZLE, { r1c9: '7' })),
      'conflict',
      /^The puzzle's own givens break a rule\. Row 1 holds two 7s\.$/,
    );
  });
  it('says "not known" without a search', () =>
    assert.match(describeVerdict(documentOf(PUZZLE).puzzleAt(0)!, []), /is not known\.$/));
});
