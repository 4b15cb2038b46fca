import assert from 'node:assert/strict';
import { SudokuDocument } from '../../../src/language/document/document';
import { lensTitle, puzzlesWithLens } from '../../../src/language/features/lenses';
import { gameText } from '../../../src/text/write/position';
import { EASY, EASY_SOLUTION, gameOf } from '../../support/rated-puzzles';

function lensesOf(lines: string[]) {
  const document = new SudokuDocument({ count: lines.length, at: (line) => lines[line] });
  document.read();
  return puzzlesWithLens(document);
}

describe('rating lenses', () => {
  it('stand over the first 200 puzzles', () => {
    assert.equal(lensesOf(new Array(300).fill(EASY)).length, 200);
  });

  it('stay on their line while any cell is half typed', () => {
    const lines = gameText(gameOf(EASY), 'Title').split('\n');
    lines.forEach((text, line) => {
      if (!/^[\d.]/.test(text)) return;
      for (const typed of [text.slice(2), `5${text}`, `x${text.slice(1)}`]) {
        const found = lensesOf(lines.with(line, typed)).map(({ firstLine }) => firstLine);
        assert.deepEqual(found, [1], typed);
      }
    });
  });

  it('show a lower bound as one, and say why there is no rating', () => {
    const [easy, full, empty] = lensesOf([EASY, EASY_SOLUTION, '.'.repeat(81)]);
    const bound = {
      rating: 7.5,
      exact: false,
      level: 'diabolical',
      technique: 'T',
      techniques: [],
    } as const;
    assert.equal(lensTitle(easy, bound), 'Rated 7.5+ (diabolical): T');
    assert.match(lensTitle(full, undefined), /every cell is given/);
    assert.match(lensTitle(empty, undefined), /exactly one solution/);
  });
});
