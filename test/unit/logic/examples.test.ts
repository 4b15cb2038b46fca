import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { solutionPath } from '../../../src/logic/path';
import { fullText } from '../../../src/logic/step';
import { readText } from '../../../src/text/reader';

const PAGE = readFileSync(join(__dirname, '../../../docs/techniques.md'), 'utf8');
const EXAMPLES = [...PAGE.matchAll(/```sudoku\s([^`]+)```((?:\s+> .+)+)/g)];

describe('the examples of docs/techniques.md', () => {
  it('are all checked', () => {
    assert.equal(EXAMPLES.length, PAGE.match(/```sudoku/g)!.length);
  });

  for (const [, grid, quotes] of EXAMPLES) {
    it(`show a true ${/\*\*(.+?)\*\*/.exec(quotes)![1]}`, () => {
      const steps = solutionPath(readText(grid)[0].position).map((step) => {
        const figure = step.rating === null ? '' : ` (${step.rating.toFixed(1)})`;
        return `> **${step.technique}**${figure}. ${fullText(step)}`;
      });
      for (const quote of quotes.match(/> .+/g)!) assert.ok(steps.includes(quote), quote);
    });
  }
});
