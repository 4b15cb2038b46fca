import assert from 'node:assert/strict';
import fc from 'fast-check';
import { findErrors } from '../../../src/language/checking/errors';
import { cellFixes } from '../../../src/language/features/cell-fixes';
import { fixesIn } from '../../../src/language/features/fixes';
import { readText } from '../../../src/text/reader';
import { applyEdits, linesOf } from '../../../src/text/write/edits';
import { gridText } from '../../../src/text/write/layouts';
import { describeWithCorpus } from '../../support/corpus';
import { documentOf } from '../../support/documents';
import { holds } from '../../support/property';
import { anyDigits, anyLayout, corpusFiles, game, GIVENS } from './written';

/** Each fix at a cursor, by its title, with the line that it leaves. */
function offered(text: string, line: number, character: number) {
  const cursor = { line, character };
  return fixesIn(documentOf(text), cursor, cursor).map(
    ({ title, edits }) => `${title}: ${linesOf(applyEdits(text, edits)).at(line)}`,
  );
}

/** Applies each fix of each error, checks it, and counts them. */
function checkEveryFix(text: string) {
  let count = 0;
  readText(text).forEach((puzzle, index) => {
    for (const problem of findErrors(puzzle)) {
      for (const { edits } of cellFixes(linesOf(text), puzzle, problem)) {
        const { cell, code, span } = problem;
        assert.deepEqual(
          edits.map(({ from, to }) => [from.line, from.character, to.line, to.character]),
          [[span.line, span.start, span.line, span.end]],
        );
        const fixed = readText(applyEdits(text, edits))[index];
        assert.ok(
          !findErrors(fixed).some(
            (left) => left.code === code && left.cell === cell && left.span.line === span.line,
          ),
        );
        assert.deepEqual(fixed.position.grid.with(cell!, 0), puzzle.position.grid.with(cell!, 0));
        if (puzzle.stateText) assert.deepEqual(fixed.position.givens, puzzle.position.givens);
        count++;
      }
    }
  });
  return count;
}

describe('quick fixes', () => {
  const compact = gridText(GIVENS, 'compact');

  it("clear a duplicate with the grid's own blank, or replace it with each digit that fits", () => {
    assert.deepEqual(offered(compact.replace('1..', '11.').replaceAll('.', '0'), 0, 1), [
      'Clear r1c2: 100400700',
      'Replace r1c2 with 2: 120400700',
      'Replace r1c2 with 3: 130400700',
      'Replace r1c2 with 5: 150400700',
    ]);
  });

  it('make a bad cell blank, from either side of it', () => {
    for (const character of [1, 2])
      assert.deepEqual(offered(compact.replace('1..', '1o.'), 0, character), [
        'Make r1c2 blank: 1..4..7..',
      ]);
  });

  it('only restore a changed given, be it a duplicate, a blank or a bad cell', () => {
    for (const changed of ['4', '.', 'o']) {
      const text = game(GIVENS, GIVENS).replace('[State]\n1', `[State]\n${changed}`);
      assert.deepEqual(offered(text, 11, 0), ['Restore the given 1 in r1c1: 1..4..7..']);
    }
  });

  it('restore a given past the end of a short row', () => {
    const text = game(GIVENS, GIVENS.with(6, 0), 'spaces').replace(/ +$/gm, '');
    assert.deepEqual(offered(text, 11, 4), ['Restore the given 7 in r1c7: 1  4  7']);
  });

  it('never change a given of a game', () => {
    assert.deepEqual(offered(game(GIVENS, GIVENS.with(1, 1)), 11, 0), []);
    assert.deepEqual(offered(game(GIVENS.with(1, 1), GIVENS.with(1, 1)), 1, 1), []);
  });

  it('take a stray character out of the pencil marks', () => {
    const text = `${game(GIVENS, GIVENS)}[PencilMarks]\n,2o3,,,,,,,\n${',,,,,,,,\n'.repeat(8)}`;
    assert.deepEqual(offered(text, 21, 2), ['Remove this from the marks of r1c2: ,23,,,,,,,']);
  });

  it('leave a grid of candidates alone', () => {
    const words = GIVENS.with(1, 1).map((digit) => String(digit || 23).padEnd(3));
    const text = words.join('').replace(/.{27}/g, '$&\n');
    assert.equal(documentOf(text).summaries[0].verdict, 'conflict');
    assert.deepEqual(offered(text, 0, 0), []);
  });

  it('remove their problem and touch only its cell, in every layout', () => {
    let count = 0;
    holds(
      fc.property(anyDigits, anyLayout, fc.boolean(), (digits, layout, isGame) => {
        const givens = GIVENS.map((given, cell) => (digits[cell] ? given : 0));
        count += checkEveryFix(isGame ? game(givens, digits, layout) : gridText(digits, layout));
      }),
      60,
    );
    assert.ok(count > 100);
  });
});

describeWithCorpus('quick fixes in every file of the corpus', () => {
  it('remove their problem and touch only its cell', () => {
    assert.ok(corpusFiles().reduce((sum, { text }) => sum + checkEveryFix(text), 0) > 100);
  });
});
