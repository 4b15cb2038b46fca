import assert from 'node:assert/strict';
import fc from 'fast-check';
import { describeBrokenRules } from '../../../src/model/conflict-words';
import { conflictsIn } from '../../../src/model/conflicts';
import { fromLine, toSudoku } from '../../../src/model/digits';
import { geometryOf } from '../../../src/model/geometry';
import { CLASSIC } from '../../../src/model/rules';
import { startOf } from '../../../src/model/position';
import { holds } from '../../support/property';
import { PUZZLE, SOLUTION, withCells } from '../../support/samples';

describe('conflicts', () => {
  it('equal those of a plain pairwise check', () => {
    const place = (cell: number) => [Math.floor(cell / 9), cell % 9];
    const see = (a: number, b: number) => {
      const [[r1, c1], [r2, c2]] = [place(a), place(b)];
      return (
        r1 === r2 ||
        c1 === c2 ||
        (Math.floor(r1 / 3) === Math.floor(r2 / 3) && Math.floor(c1 / 3) === Math.floor(c2 / 3))
      );
    };
    const changes = fc.array(fc.tuple(fc.nat(80), fc.nat(9)), { maxLength: 30 });
    holds(
      fc.property(fc.constantFrom(PUZZLE, SOLUTION, '.'.repeat(81)), changes, (line, changed) => {
        const digits = fromLine(line);
        for (const [cell, digit] of changed) digits[cell] = digit;
        const expected = digits
          .map((digit, cell) => ({
            cell,
            partners: [...digits.keys()].filter(
              (other) => digit && other !== cell && digits[other] === digit && see(cell, other),
            ),
          }))
          .filter(({ partners }) => partners.length > 0);
        const sudoku = toSudoku(digits);
        assert.deepEqual(
          conflictsIn(geometryOf(CLASSIC), digits).map(({ cell, partners }) => ({
            cell,
            partners,
          })),
          expected,
        );
        assert.equal(sudoku.isValid(), expected.length === 0);
      }),
    );
  });

  it('are told in words', () => {
    const words = (line: string, cells = {}) =>
      describeBrokenRules(startOf(fromLine(withCells(line, cells))));
    assert.equal(words(SOLUTION), '');
    assert.equal(
      words(SOLUTION, { r3c5: '1' }),
      'Row 3 holds two 1s and no 3, and so do column 5 and box 2.',
    );
    assert.equal(words(PUZZLE, { r1c8: '7' }), 'Row 1 holds two 7s.');
    assert.match(
      words('123456789'.repeat(9)),
      /^Column 1 holds nine 1s and no 2, .* 15 more rows, columns or boxes repeat a digit\.$/,
    );
  });
});
