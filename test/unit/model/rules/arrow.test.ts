import assert from 'node:assert/strict';
import { clueRange } from '../../../../src/logic/clues/range';
import { Grid } from '../../../../src/logic/grid';
import { readText } from '../../../../src/text/reader';
import { brokenBy, candidatesUnder, puzzleText } from './support';

describe('the arrow rule', () => {
  const ARROW = 'arrow r1c1 r2c2 r3c3';

  it('adds up to its circle, or to the number in its pill', () => {
    assert.equal(brokenBy(ARROW, { r1c1: 7, r2c2: 3, r3c3: 4 }), '');
    assert.equal(
      brokenBy(ARROW, { r1c1: 9, r2c2: 3, r3c3: 4 }),
      'The arrow at r1c1 must add up to its circle, but r2c2 and r3c3 make 7, and r1c1 is 9.',
    );
    const pill = 'arrow r1c1 r1c2 = r2c1 r3c2';
    assert.equal(brokenBy(pill, { r1c1: 1, r1c2: 3, r2c1: 6, r3c2: 7 }), '');
    assert.match(
      brokenBy(pill, { r1c1: 3, r1c2: 1 }),
      /r1c1 and r1c2 make 31, and r2c1 and r3c2 cannot/,
    );
  });

  it('is broken as soon as no way is left, and lets digits repeat', () => {
    assert.match(brokenBy(ARROW, { r1c1: 1 }), /but it cannot with the 1 in r1c1\.$/);
    assert.equal(candidatesUnder('arrow r3c2 r3c3 r4c4', { r3c2: 2 }, 20), '1');
  });

  it('names a gap, a cell twice, and a line that can never hold', () => {
    assert.match(
      brokenBy('arrow r1c1 r1c3'),
      /^r1c3 does not touch r1c1\. If that is meant, write "~"/,
    );
    assert.equal(brokenBy('arrow r1c1 ~ r1c3'), '');
    assert.match(brokenBy('arrow r1c1 r1c2 r1c1 r2c1'), /^r1c1 is in this rule twice/);
    assert.match(brokenBy('arrow r1c1 r1c2 = r1c3'), /pill, which no digits from 1 to 9 can do/);
  });

  it('is hinted in its own words', () => {
    const { position } = readText(puzzleText(ARROW))[0];
    assert.equal(
      clueRange(1)(Grid.of(position))!.prove().text,
      'r1c1 is in the circle of an arrow of 2 cells, so it is at least 2. Likewise, r2c2 and r3c3 are at most 8.',
    );
  });
});
