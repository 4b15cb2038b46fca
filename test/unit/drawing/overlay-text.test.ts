import assert from 'node:assert/strict';
import type { Overlay } from '../../../src/drawing/overlay';
import { readOverlay, writeOverlay } from '../../../src/drawing/overlay-text';
import { plainRules } from '../../../src/model/rules';
import { range } from '../../../src/model/shape';
import { position } from './support';

const read = (info: string) => readOverlay(position(''), info);

describe("a fenced block's options", () => {
  it('read back as they were written, in any symbols', () => {
    const [a, b, c] = [1, 12, 16].map((digit) => ({ cell: digit * 15, digit }));
    const overlay = {
      cells: [0, 255],
      houses: [{ kind: 'region', cells: [1, 2] }],
      candidates: [a, b],
      ruledOut: [c],
      place: [b],
      remove: [a],
      links: [
        { from: [a], to: [b, c], strong: true },
        { from: [c], to: [a], strong: false, directed: true },
      ],
    };
    const large = position('', '', plainRules(16));
    for (const each of [large, { ...large, symbols: range(17).map(String) }]) {
      assert.deepEqual(readOverlay(each, `sudoku ${writeOverlay(each, overlay)}`), overlay);
    }
  });

  it('take capitals, spaces after commas and quotes, among other words', () => {
    for (const list of ['R1C1,R2C2', 'r1c1, r2c2', '"r1c1, r2c2"', 'r1c1,r2c2, place=1r1c1']) {
      assert.deepEqual((read(`sudoku highlight=${list} other`) as Overlay).cells, [0, 10]);
    }
    assert.equal(read('sudoku other'), undefined);
  });

  it('name what cannot be drawn', () => {
    assert.equal(read('highlight=r10c1'), 'Cannot highlight "r10c1": the grid is 9x9.');
    assert.match(read('remove=Ar1c1') as string, /"Ar1c1". Name a candidate as in 2r3c4/);
    assert.match(read('links=1r1c1') as string, /Join two candidates/);
  });
});
