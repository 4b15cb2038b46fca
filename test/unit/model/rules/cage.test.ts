import assert from 'node:assert/strict';
import fc from 'fast-check';
import { hoverAt } from '../../../../src/language/features/hover';
import { countBits, digitsIn } from '../../../../src/model/bits';
import { combinationsFor } from '../../../../src/model/primitives/combinations';
import { range } from '../../../../src/model/shape';
import { readText } from '../../../../src/text/reader';
import { holds } from '../../../support/property';
import { brokenBy, candidatesUnder, puzzleText } from './support';

const hoverOn = (text: string) => hoverAt(readText(text)[0], { line: 1, character: 1 })!.text;

describe('the cage rule', () => {
  it('is broken by another sum, or by digits that rule out its sum', () => {
    assert.equal(brokenBy('cage 10 r1c1 r1c2 r1c3', { r1c1: 1 }), '');
    assert.equal(
      brokenBy('cage 10 r1c1 r1c2', { r1c1: 4, r1c2: 7 }),
      'The cage of 10 at r1c1 adds up to 11.',
    );
    assert.match(
      brokenBy('cage 10 r1c1 r1c2', { r1c1: 5 }),
      /5 so far, and its 1 empty cell cannot/,
    );
  });

  it('takes away the candidates that fit no combination', () => {
    assert.equal(candidatesUnder('cage 7 r1c1 r1c2 r1c3', { r1c1: 1 }, 1), '24');
  });

  it('lists the combinations that its cells can still hold', () => {
    const words = (digits = {}) => hoverOn(puzzleText('cage 5 r1c1 r1c2', digits));
    assert.equal(words(), 'The cage of 5 at r1c1 can be 1+4 or 2+3.');
    assert.match(words({ r1c9: 2 }), /must be 1\+4\.$/);
    assert.match(words({ r1c8: 1, r1c9: 2 }), /has no combination left/);
  });

  it('answers for half a row of a 25x25', () => {
    const cells = range(12).map((at) => `r1c${at + 1}`);
    assert.match(hoverOn(puzzleText(`cage 156 ${cells.join(' ')}`, {}, 25)), /too many/);
  });

  it('finds the combinations that trying every set finds', () => {
    holds(
      fc.property(fc.nat(9), fc.nat(45), (count, sum) => {
        const expected = range(512).filter(
          (set) => countBits(set) === count && digitsIn(set).reduce((a, b) => a + b, 0) === sum,
        );
        assert.deepEqual(
          [...combinationsFor(9).of(count, sum)!].sort((a, b) => a - b),
          expected,
        );
      }),
    );
  });
});
