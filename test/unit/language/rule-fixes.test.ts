import assert from 'node:assert/strict';
import { problemsOf } from '../../../src/language/checking/problems';
import { ruleFixes } from '../../../src/language/features/rule-fixes';
import { readText } from '../../../src/text/reader';
import { applyEdits, linesOf } from '../../../src/text/write/edits';
import { PUZZLE } from '../../support/samples';

/** The text that each fix of the first puzzle's first such problem leaves, by its title. */
function fixed(text: string, code: string, rule?: 'classic') {
  const [puzzle] = readText(text);
  const problem = problemsOf(puzzle).find((one) => one.code === code)!;
  const fixes = ruleFixes(linesOf(text), puzzle, problem).filter(
    ({ title }) => title.includes('classic') === !!rule,
  );
  return Object.fromEntries(fixes.map(({ title, edits }) => [title, applyEdits(text, edits)]));
}

describe('quick fixes for rules', () => {
  it('correct a misspelt rule', () => {
    assert.deepEqual(fixed(`[Rules]\nx, windocu\n${PUZZLE}`, 'unknown-rule'), {
      'Change to "windoku"': `[Rules]\nx, windoku\n${PUZZLE}`,
    });
  });

  it('declare the variant that a title names', () => {
    assert.deepEqual(fixed(`# Sudoku X\n${PUZZLE}`, 'undeclared-rule'), {
      'Declare "diagonal"': `# Sudoku X\n[Rules]\ndiagonal\n[Puzzle]\n${PUZZLE}`,
    });
    assert.deepEqual(fixed(`# Sudoku X\n[Rules]\nhyper\n${PUZZLE}`, 'undeclared-rule'), {
      'Declare "diagonal"': `# Sudoku X\n[Rules]\ndiagonal\nhyper\n${PUZZLE}`,
    });
    assert.deepEqual(fixed(`# Killer\n${PUZZLE}`, 'undeclared-rule', 'classic'), {
      'Declare "classic"': `# Killer\n[Rules]\nclassic\n[Puzzle]\n${PUZZLE}`,
    });
  });

  it('say how far a declaration reaches in a collection', () => {
    assert.deepEqual(fixed(`# Sudoku X\n${PUZZLE}\n${PUZZLE}\n`, 'undeclared-rule'), {
      'Declare "diagonal" for this puzzle and those below': `# Sudoku X\n[Rules]\ndiagonal\n[Puzzle]\n${PUZZLE}\n${PUZZLE}\n`,
      'Declare "diagonal" for this puzzle': `# Sudoku X\n${PUZZLE}\n[Rules]\ndiagonal\n${PUZZLE}\n`,
    });
  });

  it('declare the boxes that have no clash', () => {
    const grid = '1.....\n..1...\n......\n......\n......\n.....6\n';
    assert.deepEqual(fixed(grid, 'duplicate'), {
      'Declare "boxes 3x2"': `[Rules]\nboxes 3x2\n[Puzzle]\n${grid}`,
    });
  });
});
