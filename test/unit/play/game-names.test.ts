import assert from 'node:assert/strict';
import { freeFileName } from '../../../src/play/games';

describe("a game's file name", () => {
  it('is its title, numbered when that is taken in any letter case', () => {
    assert.equal(freeFileName('Hard puzzle', []), 'Hard puzzle.sudoku');
    const taken = ['hard PUZZLE.sudoku', 'Hard puzzle (2).sudoku'];
    assert.equal(freeFileName('Hard puzzle', taken), 'Hard puzzle (3).sudoku');
  });

  it('holds only words, and fits every file system', () => {
    assert.equal(freeFileName('../../Rätsel: "7" [a](b)', []), 'Rätsel 7 a b.sudoku');
    assert.equal(freeFileName('?!', []), 'Game.sudoku');
    assert.equal(freeFileName('NUL', []), 'Game.sudoku');
    assert.ok(Buffer.byteLength(freeFileName('𠀀'.repeat(300), [])) <= 255);
  });
});
