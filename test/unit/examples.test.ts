import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { solve } from '../../src/solver/solve';
import { readText } from '../../src/text/reader';

const textOf = (path: string) => readFileSync(join(__dirname, '../..', path), 'utf8');

describe('the examples', () => {
  const files = readdirSync(join(__dirname, '../../examples')).flatMap(
    (file) => /^(.*)\.sudoku$/.exec(file)?.[1] ?? [],
  );
  for (const name of files.filter((one) => one !== 'duplicates')) {
    it(`have a ${name} puzzle with one solution`, () => {
      const [puzzle, ...others] = readText(textOf(`examples/${name}.sudoku`));
      assert.deepEqual([...puzzle.problems, ...puzzle.notices, ...others], []);
      assert.equal(solve(puzzle.position.rules, puzzle.position.givens).count, 1);
    });
  }

  it('of docs/variants.md can be solved', () => {
    const blocks = [...textOf('docs/variants.md').matchAll(/```sudoku\s([^`]+)```/g)];
    assert.equal(blocks.length, 2);
    for (const [, block] of blocks) {
      const [{ problems, position }] = readText(block);
      assert.deepEqual(problems, []);
      assert.ok(solve(position.rules, position.givens).count);
    }
  });
});
