import assert from 'node:assert/strict';
import fc from 'fast-check';
import { borderOf } from '../../../src/drawing/border';
import { outlinesOf } from '../../../src/drawing/outlines';
import { pointIn } from '../../../src/drawing/plane';
import { geometryOf } from '../../../src/model/geometry';
import { plainRules } from '../../../src/model/rules';
import type { Point } from '../../../src/text/write/edits';
import { holds } from '../../support/property';

const SIX = geometryOf(plainRules(6));

/** Counts the upright lines to the left of the point. */
function encloses(loops: Point[][], [x, y]: Point) {
  const edges = loops.flatMap((loop) => loop.map((from, at) => [from, loop.at(at - 1)!]));
  return edges.filter(([a, b]) => a[0] < x && a[1] < y !== b[1] < y).length % 2 === 1;
}

describe('outlines', () => {
  it('enclose exactly their cells, even with holes and loose parts', () => {
    holds(
      fc.property(fc.subarray([...SIX.cells]), fc.constantFrom(0, 4), (cells, inset) => {
        const loops = borderOf(SIX, cells, inset);
        assert.deepEqual(
          SIX.cells.filter((cell) => encloses(loops, pointIn(SIX, cell))),
          cells,
        );
        for (const loop of loops) {
          assert.ok(
            loop.every(([x, y], at) => x === loop.at(at - 1)![0] || y === loop.at(at - 1)![1]),
          );
        }
      }),
    );
  });

  it('follow the regions instead of the boxes', () => {
    const regions = [0, 0, 0, 1, 2, 0, 1, 1, 2, 2, 3, 1, 2, 3, 3, 3];
    const { thick } = outlinesOf(geometryOf({ ...plainRules(4), regions }));
    assert.ok(thick.includes('M120 0L120 40L80 40L80 80L40 80L40 40L0 40L0 0Z'));
  });

  it('keep overlapping cages and their sums apart', () => {
    const extras = [
      { kind: 'cage', number: 11, cells: [0, 1] },
      { kind: 'cage', number: 3, cells: [0, 6] },
    ];
    const { labels, dashed } = outlinesOf(geometryOf({ ...plainRules(6), extras }));
    assert.ok(labels[1].at[0] > labels[0].at[0] + 11);
    assert.match(dashed, /^M[\d.]+ 3\.5L.*M[\d.]+ 5\.7L/);
  });
});
