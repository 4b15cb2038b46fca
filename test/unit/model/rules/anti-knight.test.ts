import assert from 'node:assert/strict';
import { addedGroups } from './support';

describe('the anti-knight rule', () => {
  it("pairs cells a knight's move apart, and never across an edge", () => {
    assert.equal(addedGroups('anti-knight', 9, 40).length, 8);
    assert.deepEqual(addedGroups('anti-knight', 9, 8), ['r1c9 r2c7', 'r1c9 r3c8']);
  });
});
