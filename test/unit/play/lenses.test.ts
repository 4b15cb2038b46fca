import assert from 'node:assert/strict';
import { SudokuDocument } from '../../../src/language/document/document';
import { lensTitle, puzzlesWithLens } from '../../../src/play/lenses';
import { gameText } from '../../../src/text/write/new-text';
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

  it('leave a full grid alone, but not a finished game', () => {
    assert.deepEqual(lensesOf([EASY_SOLUTION]), []);
    const finished = { ...gameOf(EASY), grid: gameOf(EASY_SOLUTION).grid };
    assert.equal(lensesOf(gameText(finished).split('\n')).length, 1);
  });

  it('give a level without a figure where the puzzle is not classic', () => {
    const rating = {
      rating: null,
      exact: true,
      level: 'hard',
      technique: 'X-Wing',
      techniques: [],
    } as const;
    assert.equal(lensTitle(lensesOf([EASY])[0], rating), 'Rated hard: X-Wing');
  });

  it('show a lower bound as one, and say why there is no rating', () => {
    const [easy, empty] = lensesOf([EASY, '.'.repeat(81)]);
    const bound = {
      rating: 7.5,
      exact: false,
      level: 'diabolical',
      technique: 'T',
      techniques: [],
    } as const;
    assert.equal(lensTitle(easy, bound), 'Rated 7.5+ (diabolical): T');
    assert.match(lensTitle(empty, undefined), /exactly one solution/);
  });
});
