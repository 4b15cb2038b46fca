import assert from 'node:assert/strict';
import { puzzleText } from '../model/rules/support';
import { cursorSpans } from '../../../src/language/features/highlights';
import { hoverAt } from '../../../src/language/features/hover';
import { readText } from '../../../src/text/reader';

/** The grid starts on line 3 if there is one line of rules, and a cell takes two characters. */
const puzzleWith = (rules: string, digits = {}) => readText(puzzleText(rules, digits))[0];

describe('a clue in the text', () => {
  it('says what it still allows, on its line and on its cells', () => {
    const puzzle = puzzleWith('thermo r1c1 r1c2 r1c3', { r1c3: 4 });
    const allowed =
      'The thermometer at r1c1 must rise. Now r1c1 can be 1 or 2; r1c2 can be 2 or 3.';
    assert.equal(hoverAt(puzzle, { line: 1, character: 2 })?.text, allowed);
    assert.equal(
      hoverAt(puzzle, { line: 3, character: 2 })?.text,
      `r1c2 can be 2 or 3\n${allowed}`,
    );
  });

  it('knows that the cells of a row differ, and leaves out those that can be anything', () => {
    assert.equal(
      hoverAt(puzzleWith('x-sum 6 r1 left'), { line: 1, character: 0 })?.text.split('Now ')[1],
      'r1c1 can be 2 or 3; r1c2 can be 1, 2 or 4.',
    );
  });

  it('of the whole grid is said once on a cell', () => {
    const text = hoverAt(puzzleWith('non-consecutive'), { line: 4, character: 2 })?.text;
    assert.equal(text?.split('\n').length, 2);
  });

  it('highlights its cells from its line', () => {
    const spans = cursorSpans(puzzleWith('little-killer 9 r1c3 down-left'), {
      line: 1,
      character: 0,
    });
    assert.deepEqual(
      spans.map(({ line, start }) => [line, start]),
      [
        [3, 4],
        [4, 2],
        [5, 0],
      ],
    );
  });
});
