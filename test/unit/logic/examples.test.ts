import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isSound, solutionOf } from '../../../bench/games';
import { toStep } from '../../../src/logic/finding';
import { ladderOf } from '../../../src/logic/ladder';
import { contradiction } from '../../../src/logic/suppose/contradiction';
import { setOf } from '../../../src/model/bits';
import { solveClassic as solve } from '../../../src/solver/classic/solve';
import { readPosition } from './positions';

const PAGE = readFileSync(join(__dirname, '../../../docs/techniques.md'), 'utf8');
const EXAMPLES = [...PAGE.matchAll(/```text\s([^`]+)```\s+> \*\*(.+?)\*\* \((.+?)\)\. (.+)/g)];

describe('the examples of docs/techniques.md', () => {
  it('are all checked', () => {
    assert.equal(EXAMPLES.length, PAGE.match(/```text/g)!.length);
  });

  for (const [, drawing, technique, rating, text] of EXAMPLES) {
    it(`show a true ${technique}`, () => {
      const { digits, grid } = readPosition(drawing);
      assert.equal(solve(digits).count, 1);
      const solution = solutionOf(digits);
      const findings = [
        ...ladderOf(grid.geometry).map((find) => find(grid)),
        technique === 'Contradiction' ? contradiction(grid, solution.map(setOf)) : undefined,
      ];
      const step = toStep(
        grid,
        findings.find((finding) => finding?.technique === technique)!,
      );
      assert.deepEqual([step.rating, step.text], [Number(rating), text]);
      assert.ok(isSound(step, solution));
    });
  }
});
