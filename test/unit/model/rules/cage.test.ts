import assert from 'node:assert/strict';
import fc from 'fast-check';
import { allDigits, countBits, digitsIn, setOf } from '../../../../src/model/bits';
import { STANDARD_SYMBOLS } from '../../../../src/model/digits';
import { cage } from '../../../../src/model/rules/cage';
import { combinationsOf } from '../../../../src/model/rules/sums';
import { range, shapeOf } from '../../../../src/model/shape';
import { holds } from '../../../support/property';

const sumOf = (number: number, length: number, size = 9) =>
  cage.constraints!({ kind: 'cage', number, cells: range(length) }, shapeOf(size))[0];
const sets = (...cells: string[]) =>
  cells.map((digits) => [...digits].reduce((set, digit) => set | setOf(+digit), 0));

describe('the cage rule', () => {
  it('is broken by another sum, or by digits that rule out its sum', () => {
    assert.equal(sumOf(10, 3).breach([1, 0, 0]), undefined);
    assert.equal(sumOf(10, 2).breach([4, 7]), 'The cage of 10 at r1c1 adds up to 11.');
    assert.match(sumOf(10, 2).breach([5, 0])!, /5 so far, and its 1 empty cell cannot/);
  });

  it('takes away the candidates that fit no combination', () => {
    assert.deepEqual(sumOf(7, 3).narrow(sets('1', '23456', '23456')), sets('1', '24', '24'));
  });

  it('lists the combinations that its cells can still hold', () => {
    const words = (sum: number, ...cells: string[]) =>
      sumOf(sum, cells.length).describe(sets(...cells), STANDARD_SYMBOLS);
    assert.equal(words(5, '1234', '1234'), 'The cage of 5 at r1c1 can be 1+4 or 2+3.');
    assert.match(words(5, '14', '1234'), /must be 1\+4\.$/);
    assert.match(words(5, '14', '23'), /has no combination left/);
  });

  it('answers for half a row of a 25x25', () => {
    const [large, open] = [sumOf(156, 12, 25), range(12).map(() => allDigits(25))];
    assert.match(large.describe(open, STANDARD_SYMBOLS), /^.{100,500}too many/);
    // Twelve odd digits never have an odd sum, which trying them one by one is slow to find.
    const odd = open.map((set) => set & 0x1555555);
    assert.deepEqual(
      sumOf(155, 12, 25).narrow(odd),
      range(12).map(() => 0),
    );
  });

  it('finds the combinations that trying every set finds', () => {
    holds(
      fc.property(fc.nat(511), fc.nat(6), fc.nat(35), (pool, count, sum) => {
        const expected = range(512).filter(
          (set) =>
            !(set & ~pool) &&
            countBits(set) === count &&
            digitsIn(set).reduce((a, b) => a + b, 0) === sum,
        );
        assert.deepEqual(
          [...combinationsOf(pool, count, sum)].sort((a, b) => a - b),
          expected,
        );
      }),
    );
  });
});
