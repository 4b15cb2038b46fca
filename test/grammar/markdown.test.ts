import { expectTokens } from './tokens';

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
