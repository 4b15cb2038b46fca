import assert from 'node:assert/strict';
import { PUZZLE } from '../support/samples';
import { expectTokens, lettersOf } from './tokens';

describe('the grammar in Markdown', () => {
  it('colours a fenced sudoku block, up to its end', () =>
    expectTokens(
      `
      \`\`\`sudoku

      # easy
      cccccc
      47.|9..
      ddbrdbb
      Grid 02

      \`\`\`

      47.|9..

    `,
      'text.html.markdown',
    ));

  it('colours every line of a list', async () => {
    const letters = await lettersOf(['```sudoku', PUZZLE, PUZZLE], 'text.html.markdown');
    const wanted = PUZZLE.replace(/[1-9]/g, 'd').replaceAll('.', 'b');
    assert.deepEqual(letters.slice(1), [wanted, wanted]);
  });

  it('takes tildes, any case and further words', () =>
    expectTokens(
      `
      ~~~Sudoku easy

      47.
      ddb
      ~~~

    `,
      'text.html.markdown',
    ));

  it('leaves other blocks alone', () =>
    expectTokens(
      `
      \`\`\`sudokux

      47.

      \`\`\`

    `,
      'text.html.markdown',
    ));
});
