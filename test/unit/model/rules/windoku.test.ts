import assert from 'node:assert/strict';
import { addedGroups } from './support';

describe('the windoku rule', () => {
  it('makes houses of the windows, one cell in and one apart', () => {
    const corners = (size: number) =>
      addedGroups('windoku', size).map((cells) => cells.replace(/ .* /, '-'));
    assert.deepEqual(corners(9), ['r2c2-r4c4', 'r2c6-r4c8', 'r6c2-r8c4', 'r6c6-r8c8']);
    assert.deepEqual([corners(16).length, corners(16)[8]], [9, 'r12c12-r15c15']);
  });
});
