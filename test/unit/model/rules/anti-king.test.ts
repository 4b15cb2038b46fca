import assert from 'node:assert/strict';
import { addedGroups } from './support';

describe('the anti-king rule', () => {
  it('pairs cells that touch at a corner, and never across an edge', () => {
    assert.equal(addedGroups('anti-king', 9, 40).length, 4);
    assert.deepEqual(addedGroups('anti-king', 9, 9), ['r1c2 r2c1', 'r2c1 r3c2']);
  });
});
