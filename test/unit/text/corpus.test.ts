import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { findErrors } from '../../../src/language/checking/errors';
import { toLine } from '../../../src/model/digits';
import { readText } from '../../../src/text/reader';
import { corpusPath, describeWithCorpus } from '../../support/corpus';

function listed(list: string) {
  const read = (file: string) => readFileSync(corpusPath('files', file), 'utf8');
  return JSON.parse(read(list)).map((entry: { file: string }) => [
    entry,
    readText(read(entry.file)),
  ]);
}

describeWithCorpus('the reader, on files with known readings', () => {
  it('reads or reports every awkward file', () => {
    for (const [{ file, givens, grid, codes, refusalAllowed }, puzzles] of listed('awkward.json')) {
      const read = puzzles.map(({ problems, position }) =>
        problems.length > 0 ? null : toLine(position.givens),
      );
      const isRefused = refusalAllowed && read.includes(null);
      assert.deepEqual(read, isRefused ? givens.map((one, at) => read[at] && one) : givens, file);
      if (grid) assert.equal(toLine(puzzles[0].position.grid), grid, file);
      if (!codes || isRefused) continue;
      // One label expects a changed given of a solution that keeps every given.
      const keepsGivens = puzzles.every(({ position }) =>
        position.givens.every((digit, cell) => !digit || position.grid[cell] === digit),
      );
      const expected = codes.filter(
        (code) =>
          code !== 'changed-given' || !keepsGivens || puzzles.length > 1 || !puzzles[0].stateText,
      );
      const found = puzzles.flatMap((puzzle) => findErrors(puzzle)).map(({ code }) => code);
      assert.deepEqual(new Set(found), new Set(expected), file);
    }
  });

  it('reads every file of another size', () => {
    for (const [{ file, box, puzzles: count, first, clashes }, puzzles] of listed('sizes.json')) {
      const { rules, givens } = puzzles[0].position;
      assert.deepEqual(
        [
          [rules.shape.boxRows, rules.shape.boxColumns],
          puzzles.length,
          toLine(givens),
          findErrors(puzzles[0]).length > 0,
        ],
        [box, count, first, clashes],
        file,
      );
      assert.deepEqual(
        puzzles.flatMap(({ problems }) => problems),
        [],
        file,
      );
    }
  });
});
