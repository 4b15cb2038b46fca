import assert from 'node:assert/strict';
import { addedGroups } from './support';

describe('the diagonal rule', () => {
  it('makes houses of both long diagonals', () => {
    assert.deepEqual(addedGroups('diagonal', 4), ['r1c1 r2c2 r3c3 r4c4', 'r1c4 r2c3 r3c2 r4c1']);
  });
});
